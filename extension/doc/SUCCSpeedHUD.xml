<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCSpeedHUD" inherits="Control">
	<brief_description>
		Shows a player's speed, hops, jumps, keys and timer, and the angles that gain speed.
	</brief_description>
	<description>
		Add [code]addons/SUCC/scenes/succ_speed_hud.tscn[/code] anywhere in a scene. It follows [member player] if that is set, or else the [SUCCController] above it in the tree, or else the one that holds the current camera. With no player it draws nothing. Under another peer's character it shows only while that character holds the current camera.
		The panel sits at the middle of the control's bottom edge, scales with the window, and ignores the mouse. Its text uses the theme's default font.
		Every speed here is horizontal, and in engine units a second. The figures can be read while the HUD is hidden, to feed a display of your own.
	</description>
	<tutorials>
	</tutorials>
	<methods>
		<method name="get_followed_player">
			<return type="SUCCController" />
			<description>
				Returns the player that the HUD shows, or [code]null[/code]. The hop figures and the graph start afresh when it changes.
			</description>
		</method>
		<method name="reset">
			<return type="void" />
			<description>
				Clears the hop and jump figures and the graph, as for a respawn.
			</description>
		</method>
	</methods>
	<members>
		<member name="gain_angles" type="Vector3" setter="" getter="get_gain_angles">
			The angles between the velocity and the wish direction that gain speed on the next tick, to either side, in radians: [code]x[/code] is the least, [code]y[/code] the best and [code]z[/code] the greatest. All are 0 when none gains, and when still, swimming, climbing or in noclip. They hold in the air and on level ground, and leave out edge friction and the rounding of Quake 2 and 3. Read-only.
		</member>
		<member name="hop_count" type="int" setter="" getter="get_hop_count">
			The last jump's place in its chain of hops, from 1, or 0 before any jump. More than 0.3 s on the ground ends a chain. Read-only.
		</member>
		<member name="hop_gain" type="float" setter="" getter="get_hop_gain">
			[member take_off_speed] minus that of the hop before. It is 0 for the first jump of a chain. Read-only.
		</member>
		<member name="hop_perfect" type="bool" setter="" getter="get_hop_perfect">
			Whether the last jump came on the first tick after a hop's landing. The first jump of a chain is never perfect. Read-only.
		</member>
		<member name="jump_distance" type="float" setter="" getter="get_jump_distance">
			How far the last jump went from take-off to landing, plus the hull's width, as long jumpers count it. A jump that ends in a teleport, in water or on a ladder does not count. Read-only.
		</member>
		<member name="jump_prestrafe" type="float" setter="" getter="get_jump_prestrafe">
			The speed that the last landed jump began with. Read-only.
		</member>
		<member name="jump_strafes" type="int" setter="" getter="get_jump_strafes">
			How many strafes the last landed jump had. Each change of the side key begins one, as does forward or back alone when it gains speed. Read-only.
		</member>
		<member name="jump_sync" type="float" setter="" getter="get_jump_sync">
			The share of the last landed jump's ticks that gained speed, from 0 to 1. Read-only.
		</member>
		<member name="player" type="SUCCController" setter="set_player" getter="get_player">
			The player to follow. When this is [code]null[/code], or that player is freed, the HUD finds one by itself.
		</member>
		<member name="show_graph" type="bool" setter="set_show_graph" getter="get_show_graph" default="true">
			Shows the speed over the last five seconds: green where it rose, and red where it fell. A line marks [member SUCCConfig.max_speed].
		</member>
		<member name="show_hops" type="bool" setter="set_show_hops" getter="get_show_hops" default="true">
			Shows the last hop's number, take-off speed, gain and timing.
		</member>
		<member name="show_jump" type="bool" setter="set_show_jump" getter="get_show_jump" default="false">
			Shows the last jump's distance, prestrafe and strafe count, and the sync: [member jump_sync], or [member strafe_sync] in a fall or a long flight.
		</member>
		<member name="show_keys" type="bool" setter="set_show_keys" getter="get_show_keys" default="false">
			Shows the directions and buttons of the player's last command, whatever device or script made it.
		</member>
		<member name="show_strafe_guide" type="bool" setter="set_show_strafe_guide" getter="get_show_strafe_guide" default="true">
			Shows a dial seen from above, with the view pointing up. The blue arrow is the velocity, the yellow arrow is the wish direction that the keys ask for, and the green arcs are [member gain_angles]. The bar beside it magnifies the arc on the side of the wish: turn until the yellow mark meets the white one.
		</member>
		<member name="show_timer" type="bool" setter="set_show_timer" getter="get_show_timer" default="true">
			If the player has a [SUCCTimer], shows its time at the middle of the top edge, with the best time and the last split against it. Of several timers it shows one that is running.
		</member>
		<member name="speed" type="float" setter="" getter="get_speed">
			The player's speed, or 0 with no player. Divide it by [member SUCCController.units_per_meter] for metres a second. Read-only.
		</member>
		<member name="strafe_sync" type="float" setter="" getter="get_strafe_sync">
			The share of ticks that gained speed since the player last left the ground, by a jump or not, from 0 to 1. It keeps its value after the landing. Read-only.
		</member>
		<member name="take_off_speed" type="float" setter="" getter="get_take_off_speed">
			The speed at the end of the tick of the last jump. Read-only.
		</member>
		<member name="ticks_late" type="int" setter="" getter="get_ticks_late">
			How many ticks the player spent on the ground before the last hop. It is 0 for the first jump of a chain. Read-only.
		</member>
		<member name="wish_angle" type="float" setter="" getter="get_wish_angle">
			The angle from the velocity that the last tick began with to its wish direction, in radians, positive to the left. It is 0 when the player is still or holds no key. Read-only.
		</member>
	</members>
</class>
