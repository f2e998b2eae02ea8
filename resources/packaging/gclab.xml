<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gclab-scenario">
    <comment>gclab scenario</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gclab"/>
    <glob pattern="*.gclab"/>
  </mime-type>
</mime-info>
