<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCVolume" inherits="Area3D">
</class>
