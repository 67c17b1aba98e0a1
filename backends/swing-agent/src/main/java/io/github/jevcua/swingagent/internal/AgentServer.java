package io.github.jevcua.swingagent.internal;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;

/** Listens on loopback, and serves those who know the password. Its threads never keep the app alive. */
final class AgentServer {
    private static final int GREETING_MILLIS = 2_000;
    private static final int MAX_CONNECTIONS = 16;

    private final ServerSocket listener = new ServerSocket(0, MAX_CONNECTIONS, AgentAddress.loopback());
    private final AgentAddress address = new AgentAddress(listener.getLocalPort());
    private final Semaphore places = new Semaphore(MAX_CONNECTIONS);
    private final ComponentIds ids = new ComponentIds();
    private final ChangeWatcher changes = new ChangeWatcher();

    private AgentServer() throws IOException {}

    static void start(Path folder) throws IOException {
        AgentServer server = new AgentServer();
        try {
            server.address.publish(folder);
        } catch (IOException e) {
            server.listener.close();
            throw e;
        }
        inBackground(server::accept);
    }

    private void accept() {
        try {
            while (true) {
                places.acquireUninterruptibly();
                Socket socket = listener.accept();
                inBackground(() -> serve(socket));
            }
        } catch (IOException e) {
            System.err.println("The jev agent has stopped: " + e);
        }
    }

    private void serve(Socket accepted) {
        try (Socket socket = accepted) {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(GREETING_MILLIS);
            DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream(), 1 << 16));
            Wire.expectPassword(in, address.hostPassword);
            Wire.sendPassword(out, address.agentPassword);
            socket.setSoTimeout(0);
            RequestHandler handler = new RequestHandler(ids, changes);
            while (true) {
                handler.answer(Request.read(in)).write(out);
            }
        } catch (IOException | IllegalArgumentException expected) {
            // The host has gone, or it was no host.
        } finally {
            places.release();
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "jev-agent");
        thread.setDaemon(true);
        thread.start();
    }
}
