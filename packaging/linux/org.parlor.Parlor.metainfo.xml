<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parlor.Parlor</id>
  <name>Parlor</name>
  <summary>Classic games that explain themselves</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Parlor puts Sudoku, chess, Minesweeper, Snake, mazes, dice and more in one window. It opens on the game
      that you left, saves every move, and every hint says why.
    </p>
    <p>It reads the puzzle files, chess games and maze pictures that you already have, and never uses the network.</p>
  </description>
  <launchable type="desktop-id">org.parlor.Parlor.desktop</launchable>
  <provides>
    <binary>parlor</binary>
    <binary>parlor-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
