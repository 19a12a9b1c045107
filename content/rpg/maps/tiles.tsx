<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="15" columns="5">
 <image source="tiles.png" width="80" height="48"/>
 <tile id="0" type="grass">
  <properties>
   <property name="color" type="color" value="#ff7fa552"/>
  </properties>
 </tile>
 <tile id="1" type="earth">
  <properties>
   <property name="color" type="color" value="#ffb9a67c"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="2" type="paving">
  <properties>
   <property name="color" type="color" value="#ffb8b0a2"/>
  </properties>
 </tile>
 <tile id="3" type="planks">
  <properties>
   <property name="color" type="color" value="#ffb08554"/>
   <property name="texture" value="planks"/>
  </properties>
 </tile>
 <tile id="4" type="terrace">
  <properties>
   <property name="color" type="color" value="#ffc9bda6"/>
   <property name="height" type="float" value="1.5"/>
   <property name="texture" value="stone"/>
  </properties>
 </tile>
 <tile id="5" type="lawn">
  <properties>
   <property name="color" type="color" value="#ff8aab56"/>
   <property name="height" type="float" value="1.5"/>
  </properties>
 </tile>
 <tile id="6" type="ramp">
  <properties>
   <property name="color" type="color" value="#ffbfae92"/>
   <property name="ramp" type="bool" value="true"/>
   <property name="texture" value="bricks"/>
  </properties>
 </tile>
 <tile id="7" type="water">
  <properties>
   <property name="color" type="color" value="#ff4f93b5"/>
   <property name="height" type="float" value="-0.35"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="color" type="color" value="#ffc7b79e"/>
  </properties>
 </tile>
 <tile id="9" type="low">
  <properties>
   <property name="color" type="color" value="#ffb9b2a6"/>
   <property name="height" type="float" value="0.9"/>
  </properties>
 </tile>
 <tile id="10" type="tower">
  <properties>
   <property name="color" type="color" value="#ffb5a795"/>
   <property name="height" type="float" value="4.5"/>
  </properties>
 </tile>
 <tile id="11" type="tree">
  <properties>
   <property name="prefab" value="tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12" type="shrub">
  <properties>
   <property name="prefab" value="shrub"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="pillar">
  <properties>
   <property name="prefab" value="pillar"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="parapet">
  <properties>
   <property name="color" type="color" value="#ffc7b79e"/>
   <property name="height" type="float" value="1.6"/>
  </properties>
 </tile>
</tileset>
