<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wendscape">
    <comment>Wendscape project</comment>
    <sub-class-of type="application/json"/>
    <icon name="wendscape"/>
    <glob pattern="*.wend"/>
  </mime-type>
</mime-info>
