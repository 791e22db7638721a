<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="700100">
 <general>
  <client_version>25.2.0.4</client_version>
  <mode>real</mode>
  <gametype>Holdem NL €0.10/€0.20</gametype>
  <tablename>Larch, 5501</tablename>
  <tablecurrency>EUR</tablecurrency>
  <currency>GBP</currency>
  <nickname>Wren</nickname>
 </general>
 <game gamecode="9100001">
  <general>
   <startdate>2025-03-04 20:15:07</startdate>
   <players>
    <player seat="1" name="Wren" chips="€20" dealer="1" win="€2.85" bet="€2.90"/>
    <player seat="3" name="Salt &amp; Pike" chips="€18.40" dealer="0" win="€0" bet="€0.10"/>
    <player seat="6" name="Åsa" chips="€31.05" dealer="0" win="€0" bet="€1.45"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Salt &amp; Pike" type="1" sum="€0.10"/>
   <action no="2" player="Åsa" type="2" sum="€0.20"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Wren">S10 SK</cards>
   <action no="3" player="Wren" type="23" sum="€0.60"/>
   <cards type="Pocket" player="Salt &amp; Pike">X X</cards>
   <action no="4" player="Salt &amp; Pike" type="0" sum="€0"/>
   <cards type="Pocket" player="Åsa">X X</cards>
   <action no="5" player="Åsa" type="3" sum="€0.40"/>
  </round>
  <round no="2">
   <cards type="Flop">HK D7 C2</cards>
   <action no="6" player="Åsa" type="4" sum="€0"/>
   <action no="7" player="Wren" type="5" sum="€0.85"/>
   <action no="8" player="Åsa" type="3" sum="€0.85"/>
  </round>
  <round no="3">
   <cards type="Turn">S4</cards>
   <action no="9" player="Åsa" type="4" sum="€0"/>
   <action no="10" player="Wren" type="5" sum="€1.45"/>
   <action no="11" player="Åsa" type="0" sum="€0"/>
  </round>
 </game>
</session>
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="700200">
 <general>
  <client_version>25.2.0.4</client_version>
  <mode>real</mode>
  <gametype>Holdem NL</gametype>
  <tablename>€5 Evening Turbo, 5502</tablename>
  <tournamentcurrency>EUR</tournamentcurrency>
  <nickname>Wren</nickname>
  <buyin>€4.55 + €0.45</buyin>
 </general>
 <game gamecode="9100002">
  <general>
   <startdate>2025-03-04 21:02:40</startdate>
   <smallblind>500</smallblind>
   <bigblind>1,000</bigblind>
   <ante>100</ante>
   <players>
    <player seat="2" name="Moss" chips="9,100" dealer="1" win="0" bet="9,100"/>
    <player seat="5" name="Wren" chips="14,250" dealer="0" win="18,200" bet="14,250">
     <knockout tobalance="€1.10" tobounty="€1.10" kicked="Moss"/>
    </player>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Moss" type="15" sum="100"/>
   <action no="2" player="Wren" type="15" sum="100"/>
   <action no="3" player="Moss" type="1" sum="500"/>
   <action no="4" player="Wren" type="2" sum="1,000"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Moss">CA DJ</cards>
   <action no="5" player="Moss" type="23" sum="2,000"/>
   <cards type="Pocket" player="Wren">HQ SQ</cards>
   <action no="6" player="Wren" type="23" sum="14,150"/>
   <action no="7" player="Moss" type="7" sum="7,000"/>
  </round>
  <round no="2">
   <cards type="Flop">D3 H8 C9</cards>
  </round>
  <round no="3">
   <cards type="Turn">S2</cards>
  </round>
  <round no="4">
   <cards type="River">D5</cards>
  </round>
 </game>
</session>
