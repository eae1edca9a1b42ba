//go:build godot

package network

import (
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// link is what a relay does to each datagram, in each direction. A jitter longer than a tick reorders them.
type link struct {
	delay, jitter time.Duration
	loss          float64
}

// relay stands between one client and the server, on loopback.
type relay struct {
	link
	port            int
	lost, reordered atomic.Int64
}

var loopback = net.IPv4(127, 0, 0, 1)

func startRelay(t *testing.T, l link, serverPort int, seed uint64) *relay {
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: loopback})
	require.NoError(t, err)
	r := &relay{link: l, port: socket.LocalAddr().(*net.UDPAddr).Port}
	var running sync.WaitGroup
	running.Go(func() { r.run(socket, &net.UDPAddr{IP: loopback, Port: serverPort}, rand.New(rand.NewPCG(seed, 0))) })
	t.Cleanup(func() {
		require.NoError(t, socket.Close())
		running.Wait()
	})
	return r
}

func (r *relay) run(socket *net.UDPConn, server *net.UDPAddr, random *rand.Rand) {
	var client *net.UDPAddr
	lastDue := map[int]time.Time{}
	buffer := make([]byte, 2048)
	for {
		size, from, err := socket.ReadFromUDP(buffer)
		if err != nil {
			return
		}
		to := client
		if from.Port != server.Port {
			client, to = from, server
		}
		if random.Float64() < r.loss {
			r.lost.Add(1)
			continue
		}
		due := time.Now().Add(r.delay + time.Duration(random.Float64()*float64(r.jitter)))
		if due.Before(lastDue[from.Port]) {
			r.reordered.Add(1)
		}
		lastDue[from.Port] = due
		datagram := slices.Clone(buffer[:size])
		// A send after the socket has closed is one more loss.
		time.AfterFunc(time.Until(due), func() { _, _ = socket.WriteToUDP(datagram, to) })
	}
}
