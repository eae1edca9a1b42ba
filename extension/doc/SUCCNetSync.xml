<?xml version="1.0" encoding="UTF-8" ?>
<class name="SUCCNetSync" inherits="Node">
	<brief_description>
		Gives the server authority over a character, while its owner predicts.
	</brief_description>
	<description>
		Add it as a child of a [SUCCController] on every peer, or of a [SUCCPawn] on a client that only watches. The character's multiplayer authority is its owner, and the server is peer 1. It works over any [MultiplayerPeer].
		The owner moves at once and sends its commands. The server runs them, no faster than its own clock, and answers with its state. If that differs from the prediction by one bit, the owner rewinds and replays. Other clients see the character interpolated.
		Whatever the server does to the character reaches the clients: impulses, teleports, [member SUCCController.noclip], and for the owner [member SUCCController.game_state]. Whatever a client does to it, other than by commands, is undone.
		The server's own characters, and any in a single-player game, move as they do without this node.
	</description>
	<tutorials>
	</tutorials>
	<members>
		<member name="correction_count" type="int" setter="" getter="get_correction_count">
			On the owner, how many times the server has disagreed with the prediction.
		</member>
		<member name="max_lag" type="float" setter="set_max_lag" getter="get_max_lag" default="1.0">
			On the server, the longest silence of the owner's that is waited out, from 0.1 to 4 seconds. Commands that are up to this late are still run exactly, in a burst. After that the character goes on with its keys released.
		</member>
		<member name="pending_commands" type="int" setter="" getter="get_pending_commands">
			On the owner, how many ticks the prediction is ahead of the server's last answer. That is about the round trip. At 256 the character waits.
		</member>
	</members>
	<signals>
		<signal name="corrected">
			<param index="0" name="offset" type="Vector3" />
			<description>
				On the owner, at the end of a tick that was rewound and replayed. [param offset] is how far that moved the character, in metres.
			</description>
		</signal>
	</signals>
</class>
