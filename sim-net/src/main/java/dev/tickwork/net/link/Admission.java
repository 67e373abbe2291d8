package dev.tickwork.net.link;

import java.net.SocketAddress;

/** The game's own check of who may join. */
@FunctionalInterface
public interface Admission {
    /**
     * Asked within {@link Listener#receive}, once for each attempt, when the address is proven and there is room. An
     * accepted client may still fail the check of content, so give it a seat only when {@link Listener#accept} returns it.
     *
     * @param ticket whatever the client gave to {@link Connection#dial}; a stranger can send any bytes
     */
    Verdict admit(SocketAddress from, byte[] ticket);
}
