<?xml version="1.0" encoding="UTF-8"?>
<!-- The format needs a domain for the id and the home page. The project has none, so both use the
     reserved name "invalid". -->
<component type="desktop-application">
  <id>invalid.gemreel.Gemreel</id>
  <name>Gemreel</name>
  <summary>Match gems, win duels and fit runes</summary>
  <summary xml:lang="ko">보석을 맞추고, 결투에서 이기고, 룬을 끼우세요</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Gemreel is a match-3 at a night-time card table. Mouse, keyboard and gamepad each reach all of
      it, and every run is recorded, so that you can watch it again.
    </p>
    <ul>
      <li>Blitz: sixty seconds of combos, fever and a last hurrah</li>
      <li>Zen: no clock, with undo, and it resumes where you left it</li>
      <li>Duel: your matches strike while you dodge, guard and parry in real time</li>
      <li>Runes: fit the shapes that you have won onto a grid, for bonuses in duels</li>
    </ul>
  </description>
  <url type="homepage">https://gemreel.invalid/</url>
  <launchable type="desktop-id">gemreel.desktop</launchable>
  <provides>
    <binary>gemreel</binary>
    <binary>gemreel-sim</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
