<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tiles" tilewidth="16" tileheight="16" tilecount="108" columns="12">
 <image source="tiles.png" width="192" height="144"/>
 <tile id="0" type="grass">
  <properties>
   <property name="color" type="color" value="#ff86b058"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="1" type="long_grass">
  <properties>
   <property name="color" type="color" value="#ff74a352"/>
   <property name="cover" value="grass"/>
   <property name="cover_density" type="float" value="3"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="2" type="daisies">
  <properties>
   <property name="color" type="color" value="#ff8cb45a"/>
   <property name="cover" value="flowers"/>
   <property name="cover_color" type="color" value="#fffff4dc"/>
   <property name="cover_density" type="float" value="1.2"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="3" type="autumn_grass">
  <properties>
   <property name="color" type="color" value="#ffa9b85a"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="4" type="autumn_long_grass">
  <properties>
   <property name="color" type="color" value="#ff97ab52"/>
   <property name="cover" value="grass"/>
   <property name="cover_density" type="float" value="3"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="5" type="leaf_litter">
  <properties>
   <property name="color" type="color" value="#ffbcb056"/>
   <property name="cover" value="leaves"/>
   <property name="cover_color" type="color" value="#ffdc6f35"/>
   <property name="cover_density" type="float" value="4"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="6" type="road">
  <properties>
   <property name="color" type="color" value="#ffe2c08a"/>
   <property name="cover" value="pebbles"/>
   <property name="cover_density" type="float" value="0.25"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="7" type="soil">
  <properties>
   <property name="color" type="color" value="#ff96704a"/>
   <property name="cover" value="pebbles"/>
   <property name="cover_color" type="color" value="#ff7a5a3c"/>
   <property name="cover_density" type="float" value="1.5"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="8" type="cobbles">
  <properties>
   <property name="color" type="color" value="#ffd0c4b4"/>
   <property name="texture" value="stone"/>
  </properties>
 </tile>
 <tile id="9" type="flagstones">
  <properties>
   <property name="color" type="color" value="#ffd8c8ac"/>
   <property name="texture" value="slabs"/>
  </properties>
 </tile>
 <tile id="10" type="brook">
  <properties>
   <property name="color" type="color" value="#ff4aa3c4"/>
   <property name="form" value="water"/>
   <property name="height" type="float" value="-0.35"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="11" type="bridge">
  <properties>
   <property name="color" type="color" value="#ffb98a56"/>
   <property name="form" value="bridge"/>
   <property name="texture" value="planks"/>
  </properties>
 </tile>
 <tile id="12" type="noon_grass">
  <properties>
   <property name="color" type="color" value="#ffb6c25a"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="13" type="noon_long_grass">
  <properties>
   <property name="color" type="color" value="#ffa4b652"/>
   <property name="cover" value="grass"/>
   <property name="cover_density" type="float" value="3"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="14" type="poppy_grass">
  <properties>
   <property name="color" type="color" value="#ffb2bc56"/>
   <property name="cover" value="flowers"/>
   <property name="cover_color" type="color" value="#ffea3f2c"/>
   <property name="cover_density" type="float" value="2.2"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="15" type="stubble">
  <properties>
   <property name="color" type="color" value="#ffdcc56c"/>
   <property name="cover" value="grass"/>
   <property name="cover_color" type="color" value="#ffe8cf78"/>
   <property name="cover_density" type="float" value="1.5"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="16" type="wheat">
  <properties>
   <property name="color" type="color" value="#ffd2ab48"/>
   <property name="cover" value="wheat"/>
   <property name="cover_color" type="color" value="#fff0c755"/>
   <property name="cover_density" type="float" value="5"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="17" type="chalk">
  <properties>
   <property name="color" type="color" value="#ffecdcb0"/>
   <property name="cover" value="pebbles"/>
   <property name="cover_density" type="float" value="0.25"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="18" type="moss">
  <properties>
   <property name="color" type="color" value="#ff58987e"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="19" type="deep_moss">
  <properties>
   <property name="color" type="color" value="#ff427a76"/>
   <property name="cover" value="grass"/>
   <property name="cover_density" type="float" value="3"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="20" type="reed_bed">
  <properties>
   <property name="color" type="color" value="#ff467a70"/>
   <property name="cover" value="reeds"/>
   <property name="cover_color" type="color" value="#ff6fa890"/>
   <property name="cover_density" type="float" value="2.5"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="21" type="mud">
  <properties>
   <property name="color" type="color" value="#ff94886c"/>
   <property name="cover" value="pebbles"/>
   <property name="cover_density" type="float" value="0.3"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="22" type="mere">
  <properties>
   <property name="color" type="color" value="#ff2c5f8c"/>
   <property name="form" value="water"/>
   <property name="height" type="float" value="-0.3"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="23" type="boardwalk">
  <properties>
   <property name="color" type="color" value="#ffe0a868"/>
   <property name="form" value="bridge"/>
   <property name="texture" value="planks"/>
  </properties>
 </tile>
 <tile id="24" type="chapel_floor">
  <properties>
   <property name="color" type="color" value="#ff8493aa"/>
   <property name="cover" value="rubble"/>
   <property name="cover_density" type="float" value="0.25"/>
   <property name="texture" value="slabs"/>
  </properties>
 </tile>
 <tile id="25" type="moon_flowers">
  <properties>
   <property name="color" type="color" value="#ff58987e"/>
   <property name="cover" value="flowers"/>
   <property name="cover_color" type="color" value="#ffb8d8ff"/>
   <property name="cover_density" type="float" value="1.5"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="26" type="snow">
  <properties>
   <property name="color" type="color" value="#fffafaff"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="27" type="blue_snow">
  <properties>
   <property name="color" type="color" value="#ffe4f0fa"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="28" type="tussocks">
  <properties>
   <property name="color" type="color" value="#fff2f2fa"/>
   <property name="cover" value="grass"/>
   <property name="cover_color" type="color" value="#ffb89a78"/>
   <property name="cover_density" type="float" value="1.2"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="29" type="trail">
  <properties>
   <property name="color" type="color" value="#ffd0ac84"/>
   <property name="cover" value="pebbles"/>
   <property name="cover_color" type="color" value="#ff8c705c"/>
   <property name="cover_density" type="float" value="0.6"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="30" type="trail_ramp">
  <properties>
   <property name="color" type="color" value="#ffd0ac84"/>
   <property name="ramp" type="bool" value="true"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="31" type="ice">
  <properties>
   <property name="color" type="color" value="#ffb4ecff"/>
   <property name="texture" value="stone"/>
  </properties>
 </tile>
 <tile id="32" type="cold_slabs">
  <properties>
   <property name="color" type="color" value="#ff9a98b4"/>
   <property name="texture" value="slabs"/>
  </properties>
 </tile>
 <tile id="33" type="dial_floor">
  <properties>
   <property name="color" type="color" value="#ff6c7098"/>
   <property name="texture" value="slabs"/>
  </properties>
 </tile>
 <tile id="34" type="brass_plates">
  <properties>
   <property name="color" type="color" value="#ff94784c"/>
   <property name="texture" value="plates"/>
  </properties>
 </tile>
 <tile id="35" type="low_bank">
  <properties>
   <property name="color" type="color" value="#ff9aa650"/>
   <property name="form" value="cliff"/>
   <property name="height" type="float" value="1.1"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="36" type="mid_bank">
  <properties>
   <property name="color" type="color" value="#ff9aa650"/>
   <property name="form" value="cliff"/>
   <property name="height" type="float" value="2.3"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="37" type="high_bank">
  <properties>
   <property name="color" type="color" value="#ff9aa650"/>
   <property name="form" value="cliff"/>
   <property name="height" type="float" value="3.6"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="grass"/>
  </properties>
 </tile>
 <tile id="38" type="low_crag">
  <properties>
   <property name="color" type="color" value="#ff74809c"/>
   <property name="form" value="cliff"/>
   <property name="height" type="float" value="1.1"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="39" type="mid_crag">
  <properties>
   <property name="color" type="color" value="#ff74809c"/>
   <property name="form" value="cliff"/>
   <property name="height" type="float" value="2.3"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="40" type="high_crag">
  <properties>
   <property name="color" type="color" value="#ff74809c"/>
   <property name="form" value="cliff"/>
   <property name="height" type="float" value="3.6"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="noise"/>
  </properties>
 </tile>
 <tile id="41" type="garden_wall">
  <properties>
   <property name="color" type="color" value="#ffb4aa9e"/>
   <property name="height" type="float" value="0.9"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="bricks"/>
  </properties>
 </tile>
 <tile id="42" type="chapel_wall">
  <properties>
   <property name="color" type="color" value="#ff7f8fa8"/>
   <property name="height" type="float" value="1.1"/>
   <property name="solid" type="bool" value="true"/>
   <property name="texture" value="bricks"/>
  </properties>
 </tile>
 <tile id="43" type="blocked">
  <properties>
   <property name="height" type="float" value="0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44" type="terrace_1">
  <properties>
   <property name="height" type="float" value="1.5"/>
  </properties>
 </tile>
 <tile id="45" type="terrace_2">
  <properties>
   <property name="height" type="float" value="3"/>
  </properties>
 </tile>
 <tile id="46" type="terrace_3">
  <properties>
   <property name="height" type="float" value="4.5"/>
  </properties>
 </tile>
 <tile id="47" type="terrace_4">
  <properties>
   <property name="height" type="float" value="6"/>
  </properties>
 </tile>
 <tile id="48" type="terrace_5">
  <properties>
   <property name="height" type="float" value="7.5"/>
  </properties>
 </tile>
 <tile id="49" type="broadleaf">
  <properties>
   <property name="prefab" value="broadleaf"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50" type="red_maple">
  <properties>
   <property name="prefab" value="red_maple"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51" type="amber_maple">
  <properties>
   <property name="prefab" value="amber_maple"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52" type="birch">
  <properties>
   <property name="prefab" value="birch"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53" type="olive_oak">
  <properties>
   <property name="prefab" value="olive_oak"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54" type="apple_tree">
  <properties>
   <property name="prefab" value="apple_tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55" type="cypress">
  <properties>
   <property name="prefab" value="cypress"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56" type="fir">
  <properties>
   <property name="prefab" value="fir"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57" type="snow_fir">
  <properties>
   <property name="prefab" value="snow_fir"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58" type="willow">
  <properties>
   <property name="prefab" value="willow"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59" type="dead_tree">
  <properties>
   <property name="prefab" value="dead_tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60" type="thicket">
  <properties>
   <property name="prefab" value="thicket"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61" type="rust_thicket">
  <properties>
   <property name="prefab" value="rust_thicket"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62" type="gorse">
  <properties>
   <property name="prefab" value="gorse"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63" type="rose_bush">
  <properties>
   <property name="prefab" value="rose_bush"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64" type="night_thicket">
  <properties>
   <property name="prefab" value="night_thicket"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65" type="young_fir">
  <properties>
   <property name="prefab" value="young_fir"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66" type="boulder">
  <properties>
   <property name="prefab" value="boulder"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67" type="night_boulder">
  <properties>
   <property name="prefab" value="night_boulder"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68" type="snow_boulder">
  <properties>
   <property name="prefab" value="snow_boulder"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69" type="snowdrift">
  <properties>
   <property name="prefab" value="snowdrift"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70" type="ice_spikes">
  <properties>
   <property name="prefab" value="ice_spikes"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71" type="stump">
  <properties>
   <property name="prefab" value="stump"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72" type="giant_mushrooms">
  <properties>
   <property name="prefab" value="giant_mushrooms"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73" type="sunflowers">
  <properties>
   <property name="prefab" value="sunflowers"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74" type="haystack">
  <properties>
   <property name="prefab" value="haystack"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75" type="field_wall">
  <properties>
   <property name="prefab" value="field_wall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76" type="cairn">
  <properties>
   <property name="prefab" value="cairn"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77" type="small_sheep">
  <properties>
   <property name="prefab" value="small_sheep"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78" type="small_bale">
  <properties>
   <property name="prefab" value="small_bale"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79" type="barrel">
  <properties>
   <property name="prefab" value="barrel"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80" type="sacks">
  <properties>
   <property name="prefab" value="sacks"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81" type="woodpile">
  <properties>
   <property name="prefab" value="woodpile"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82" type="street_lamp">
  <properties>
   <property name="prefab" value="street_lamp"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83" type="trail_flag">
  <properties>
   <property name="prefab" value="trail_flag"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84" type="standing_stone">
  <properties>
   <property name="prefab" value="standing_stone"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85" type="ruined_wall">
  <properties>
   <property name="prefab" value="ruined_wall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86" type="broken_column">
  <properties>
   <property name="prefab" value="broken_column"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87" type="gravestone">
  <properties>
   <property name="prefab" value="gravestone"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88" type="mooring_post">
  <properties>
   <property name="prefab" value="mooring_post"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89" type="brazier">
  <properties>
   <property name="prefab" value="brazier"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90" type="rail_fence">
  <properties>
   <property name="prefab" value="rail_fence"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91" type="rail_fence_turned">
  <properties>
   <property name="prefab" value="rail_fence_turned"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92" type="blooms">
  <properties>
   <property name="prefab" value="blooms"/>
  </properties>
 </tile>
 <tile id="93" type="poppies">
  <properties>
   <property name="prefab" value="poppies"/>
  </properties>
 </tile>
 <tile id="94" type="cornflowers">
  <properties>
   <property name="prefab" value="cornflowers"/>
  </properties>
 </tile>
 <tile id="95" type="toadstools">
  <properties>
   <property name="prefab" value="toadstools"/>
  </properties>
 </tile>
 <tile id="96" type="night_caps">
  <properties>
   <property name="prefab" value="night_caps"/>
  </properties>
 </tile>
 <tile id="97" type="pebbles">
  <properties>
   <property name="prefab" value="pebbles"/>
  </properties>
 </tile>
 <tile id="98" type="fallen_leaves">
  <properties>
   <property name="prefab" value="fallen_leaves"/>
  </properties>
 </tile>
 <tile id="99" type="bulrushes">
  <properties>
   <property name="prefab" value="bulrushes"/>
  </properties>
 </tile>
 <tile id="100" type="lily_pads">
  <properties>
   <property name="prefab" value="lily_pads"/>
  </properties>
 </tile>
 <tile id="101" type="field_pumpkin">
  <properties>
   <property name="prefab" value="field_pumpkin"/>
  </properties>
 </tile>
 <tile id="102" type="cabbages">
  <properties>
   <property name="prefab" value="cabbages"/>
  </properties>
 </tile>
</tileset>
