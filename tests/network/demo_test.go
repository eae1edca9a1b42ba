//go:build godot

package network

import (
	"fmt"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

func TestTwoDemosHostAndJoin(t *testing.T) {
	t.Parallel()
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: loopback})
	require.NoError(t, err)
	port := fmt.Sprint("port=", socket.LocalAddr().(*net.UDPAddr).Port)
	require.NoError(t, socket.Close())

	p := project(t, godottest.Jolt)
	p.CopyFrom(godottest.Repo("godot_project/demo"), "demo")
	host := p.Start("--script", "demo.gd", "--", port, "--host")
	host.WaitFor("playing online")
	guest := p.Start("--script", "demo.gd", "--", port, "--join")
	for _, log := range []string{host.Wait(), guest.Wait()} {
		assert.Contains(t, log, "saw the other player move")
		assert.Contains(t, log, "playing offline again")
		godottest.AssertClean(t, log)
	}
}
