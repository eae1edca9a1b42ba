package wire

import "slices"

// Kind says what a message's body is.
type Kind uint8

// Clients send the first two, and the server the others.
const (
	// KindWatch has no body. It asks for a character's poses, or as its owner for its updates.
	KindWatch Kind = iota
	KindCommands
	KindUpdate
	KindPose
)

// Message is about one character, which both sides know by a hash of its path.
type Message struct {
	Character uint64
	Kind      Kind
	Body      []byte
}

const (
	// MaxPacket stays within 1,100 bytes with an RPC's header, since Epic Online Services refuses more than 1,170.
	MaxPacket     = 1070
	messageHeader = 11
)

// Pack adds a message to the last of the packets, or to a new one if that is full. That reuses the memory of any beyond the slice's length.
func Pack(packets [][]byte, m Message) [][]byte {
	if len(packets) == 0 || len(packets[len(packets)-1])+messageHeader+len(m.Body) > MaxPacket {
		packets = slices.Grow(packets, 1)[:len(packets)+1]
		packets[len(packets)-1] = append(packets[len(packets)-1][:0], Version)
	}
	last := &packets[len(packets)-1]
	*last = append(le.AppendUint16(append(le.AppendUint64(*last, m.Character), byte(m.Kind)), uint16(len(m.Body))), m.Body...)
	return packets
}

// Unpack appends all of a packet's messages, or none. Their bodies are parts of packet.
func Unpack(packet []byte, into []Message) ([]Message, error) {
	r := versioned(packet, Version)
	r.require(len(packet) <= MaxPacket, "more than 1070 bytes")
	messages := into
	for r.err == nil && len(r.rest) > 0 {
		m := Message{Character: r.u64(), Kind: Kind(r.u8()), Body: r.take(int(r.u16()))}
		r.require(m.Kind <= KindPose && (m.Kind != KindWatch || len(m.Body) == 0), "an unknown kind of message")
		messages = append(messages, m)
	}
	if r.err != nil {
		return into, r.err
	}
	return messages, nil
}
