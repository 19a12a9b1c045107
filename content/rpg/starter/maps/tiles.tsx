<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tiles" tilewidth="16" tileheight="16" tilecount="20" columns="4">
 <image source="tiles.png" width="64" height="80"/>
 <tile id="0" type="grass">
  <properties>
   <property name="color" type="color" value="#ff7fae55"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="1" type="long_grass">
  <properties>
   <property name="color" type="color" value="#ff72a350"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="2" type="path">
  <properties>
   <property name="color" type="color" value="#ffc9a872"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="3" type="cobbles">
  <properties>
   <property name="color" type="color" value="#ffb5aca2"/>
   <property name="texture" value="stone"/>
  </properties>
 </tile>
 <tile id="4" type="soil">
  <properties>
   <property name="color" type="color" value="#ff7d5a3e"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="5" type="water">
  <properties>
   <property name="color" type="color" value="#ff4f9fd0"/>
   <property name="height" type="float" value="-0.4"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="color" type="color" value="#ff9a939c"/>
   <property name="height" type="float" value="1.2"/>
   <property name="texture" value="bricks"/>
  </properties>
 </tile>
 <tile id="7" type="cliff">
  <properties>
   <property name="color" type="color" value="#ff857d84"/>
   <property name="height" type="float" value="3.5"/>
   <property name="texture" value="stone"/>
  </properties>
 </tile>
 <tile id="8" type="oak">
  <properties>
   <property name="prefab" value="small_oak"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9" type="autumn">
  <properties>
   <property name="prefab" value="autumn_oak"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10" type="pine">
  <properties>
   <property name="prefab" value="small_pine"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11" type="shrub">
  <properties>
   <property name="prefab" value="hedge"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12" type="fence">
  <properties>
   <property name="prefab" value="paling"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="fence_z">
  <properties>
   <property name="prefab" value="paling_turned"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="barrel">
  <properties>
   <property name="prefab" value="barrel"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15" type="lamp">
  <properties>
   <property name="prefab" value="lamp_post"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16" type="flowers">
  <properties>
   <property name="prefab" value="flowers"/>
  </properties>
 </tile>
 <tile id="17" type="cabbage">
  <properties>
   <property name="prefab" value="cabbage"/>
  </properties>
 </tile>
 <tile id="18" type="rock">
  <properties>
   <property name="prefab" value="rock"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19" type="blocked">
  <properties>
   <property name="height" type="float" value="0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
