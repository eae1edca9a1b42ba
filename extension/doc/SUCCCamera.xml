<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCCamera" inherits="Camera3D">
	<brief_description>
		The view of a [SUCCController], in first or third person.
	</brief_description>
	<description>
		Put it under a [SUCCController]; in [code]succ_character.tscn[/code] it is [code]CameraRig[/code]. On every rendered frame it moves to [method SUCCController.get_eye_transform]. In third person it moves back from there by [member SUCCConfig.third_person_distance], and stops short of whatever the player would collide with.
		It is placed before scripts' [method Node._process] runs, so a script can add recoil or shake to its transform there. Its children, such as a weapon, move with the view.
		A camera that is neither current nor the local player's does no work, and does not pitch. Nor does one that waits for another local player to give up the viewport.
	</description>
	<tutorials>
	</tutorials>
	<members>
		<member name="auto_current" type="bool" setter="set_auto_current" getter="get_auto_current" default="true">
			Becomes the current camera when its player is the local one: the multiplayer authority, moved by this machine's input. It waits while another local player has the view, and gives the view up when its player becomes another peer's. Turn this off to pick the camera yourself.
		</member>
		<member name="body" type="NodePath" setter="set_body" getter="get_body" default="NodePath(&quot;&quot;)">
			A [Node3D] under the same player that holds its model. The camera sets that node's transform, so that it moves as smoothly as the view, and hides it from this camera alone while looking out from inside it. For that, its meshes move to the highest render layer that has no name in the project settings. They still cast shadows.
		</member>
		<member name="fit_body" type="bool" setter="set_fit_body" getter="get_fit_body" default="true">
			Scales [member body] with the hull, so that it shrinks in a crouch. Its scale is 1 for a hull 0.81 m wide and 1.83 m tall. Turn this off for a model with its own crouch animation.
		</member>
	</members>
</class>
