<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlor-save">
    <comment>Parlor saved game</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.parlor"/>
  </mime-type>
  <mime-type type="text/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <glob pattern="*.mbf"/>
  </mime-type>
</mime-info>
