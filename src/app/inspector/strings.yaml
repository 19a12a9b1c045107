# The inspector's texts.
version: 1

title: {en: Inspector, zh: 检查器}
tick_number: {en: "Tick {n}", zh: "第 {n} 步"}
pick: {en: Pick, zh: 点选}
pause: {en: Pause, zh: 暂停}
step: {en: Step, zh: 单步}
colliders: {en: Colliders, zh: 碰撞体}
paths: {en: Paths, zh: 路径}
nodes: {en: Nodes, zh: 节点}
actions: {en: Actions, zh: 动作}
pools: {en: Pools, zh: 对象池}
frames: {en: Frames, zh: 帧}
node_count: {en: "Nodes: {n}. With Pick on, click any.", zh: "节点：{n}。开启点选后可在场景中点击。"}
run_count: {en: "Running: {n}", zh: "运行中：{n}"}
pool_count: {en: "Pools: {n}. Active / created / cap.", zh: "对象池：{n}。使用中 / 已创建 / 上限。"}
pool_number: {en: "Pool {n}", zh: "对象池 {n}"}
ms: {en: "{n} ms", zh: "{n} 毫秒"}
seconds: {en: "{n} s", zh: "{n} 秒"}

tick: {en: Tick, zh: 逻辑}
interface: {en: Interface, zh: 界面}
drawing: {en: Drawing, zh: 绘制}
waiting: {en: Waiting for the screen, zh: 等待屏幕}
frame_rate: {en: Frames a second, zh: 每秒帧数}
draw_calls: {en: Draw calls, zh: 绘制调用}
triangles: {en: Triangles, zh: 三角形}
in_view: {en: Shapes in view, zh: 视野内的形状}

id: {en: Id, zh: 编号}
prefab: {en: Prefab, zh: 预制体}
tag: {en: Tag, zh: 标签}
layer: {en: Layer, zh: 层}
children: {en: Children, zh: 子节点}
position: {en: Position, zh: 位置}
in_world: {en: In the world, zh: 世界位置}
rotation: {en: Rotation, zh: 旋转}
scale: {en: Scale, zh: 缩放}
shape: {en: Shape, zh: 形状}
size: {en: Size, zh: 尺寸}
color: {en: Colour, zh: 颜色}
texture: {en: Texture, zh: 纹理}
opacity: {en: Opacity, zh: 不透明度}
glow: {en: Glow, zh: 发光}
hidden: {en: Hidden, zh: 隐藏}
"yes": {en: "Yes", zh: 是}
light: {en: Light's range, zh: 光照范围}
collider: {en: Collider, zh: 碰撞体}
trigger: {en: Trigger, zh: 触发器}
agent: {en: Agent, zh: 寻路}
speed: {en: Speed, zh: 速度}
moving: {en: Moving, zh: 移动中}
arrived: {en: Arrived, zh: 已到达}
blocked: {en: Blocked, zh: 受阻}

node: {en: node, zh: 节点}
no_node: {en: no node, zh: 无节点}
group: {en: group, zh: 组}
box: {en: box, zh: 长方体}
sphere: {en: sphere, zh: 球体}
cylinder: {en: cylinder, zh: 圆柱}
cone: {en: cone, zh: 圆锥}
capsule: {en: capsule, zh: 胶囊}
plane: {en: plane, zh: 平面}
torus: {en: torus, zh: 圆环}
lathe: {en: lathe, zh: 旋转体}
extrusion: {en: extrusion, zh: 拉伸体}
mesh: {en: mesh, zh: 网格}

timer: {en: Timer, zh: 计时器}
delay: {en: Delay, zh: 延迟}
move_to: {en: Move to, zh: 移动到}
move_by: {en: Move by, zh: 移动}
move_at: {en: Move at, zh: 匀速移动}
bezier_to: {en: Bezier to, zh: 曲线移动}
path: {en: Path, zh: 沿路径}
jump_to: {en: Jump to, zh: 跳到}
jump_by: {en: Jump by, zh: 跳跃}
fly: {en: Fly, zh: 抛飞}
shake: {en: Shake, zh: 震动}
punch: {en: Punch, zh: 弹动}
turn_to: {en: Turn to, zh: 转到}
turn_by: {en: Turn by, zh: 旋转}
face: {en: Face, zh: 朝向}
scale_to: {en: Scale to, zh: 缩放到}
scale_by: {en: Scale by, zh: 缩放}
punch_scale: {en: Punch scale, zh: 弹性缩放}
tint_to: {en: Tint to, zh: 变色}
fade_to: {en: Fade to, zh: 淡变}
float_to: {en: Float to, zh: 数值渐变}
wait: {en: Wait, zh: 等待}
wait_until: {en: Wait until, zh: 等待条件}
call: {en: Call, zh: 调用}
destroy: {en: Destroy, zh: 销毁}
motion: {en: Motion, zh: 动画}
custom: {en: Custom, zh: 自定义}
