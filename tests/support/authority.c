#include "support/authority.h"

#include <sys/socket.h>

#include "share/lobby.h"
#include "support/test.h"

pid_t authority_process(const char *id)
{
#ifdef __linux__
    struct wire wire = {0};
    struct error error;
    struct ucred peer;
    socklen_t size = sizeof peer;
    test_folder();
    require(lobby_connect(id, &wire, &error));
    require(getsockopt(wire.socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.pid > 1);
    wire_close(&wire);
    return peer.pid;
#else
    (void)id;
    test_skip("this system does not tell a socket's peer");
    abort();
#endif
}
