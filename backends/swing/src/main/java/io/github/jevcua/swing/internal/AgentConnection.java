package io.github.jevcua.swing.internal;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.swingagent.internal.AgentAddress;
import io.github.jevcua.swingagent.internal.Answer;
import io.github.jevcua.swingagent.internal.Request;
import io.github.jevcua.swingagent.internal.Wire;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import org.jspecify.annotations.Nullable;

/** The line to one app's agent. It connects when it is first used, and again after a fault. */
final class AgentConnection implements AutoCloseable {
    /** The agent gives up this much sooner than the host, so that its reason arrives. */
    private static final long MARGIN_MILLIS = 600;

    private record Line(Socket socket, DataInputStream in, DataOutputStream out) {}

    private final AgentAddress address;
    private volatile @Nullable Line line;

    AgentConnection(AgentAddress address) {
        this.address = address;
    }

    Answer ask(Request request, Deadline deadline) {
        long left = deadline.remaining().toMillis();
        return ask(request, Math.max(left / 2, left - MARGIN_MILLIS), left);
    }

    /** For a request that is meant to last until the deadline. */
    Answer waitFor(Request request, Deadline deadline) {
        long left = deadline.remaining().toMillis();
        return ask(request, left, left + MARGIN_MILLIS);
    }

    private Answer ask(Request request, long agentMillis, long hostMillis) {
        int timeout = (int) Math.min(Integer.MAX_VALUE, Math.max(1, hostMillis));
        try {
            Line open = line;
            if (open == null) {
                open = connect(timeout);
            }
            open.socket.setSoTimeout(timeout);
            request.write(open.out, agentMillis);
            return Answer.read(open.in);
        } catch (SocketTimeoutException e) {
            close();
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The app did not answer in time. It may be busy.", e);
        } catch (IOException e) {
            close();
            throw new DesktopException(ReasonCode.WINDOW_CLOSED, "The app has ended.", e);
        }
    }

    private Line connect(int timeout) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        try {
            socket.connect(new InetSocketAddress(AgentAddress.loopback(), address.port), timeout);
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(timeout);
            Line open = new Line(
                    socket,
                    new DataInputStream(new BufferedInputStream(socket.getInputStream(), 1 << 16)),
                    new DataOutputStream(new BufferedOutputStream(socket.getOutputStream())));
            Wire.sendPassword(open.out, address.hostPassword);
            Wire.expectPassword(open.in, address.agentPassword);
            line = open;
            return open;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    @Override
    public void close() {
        Line open = line;
        line = null;
        try {
            if (open != null) {
                open.socket.close();
            }
        } catch (IOException expected) {
            // It is closed either way.
        }
    }
}
