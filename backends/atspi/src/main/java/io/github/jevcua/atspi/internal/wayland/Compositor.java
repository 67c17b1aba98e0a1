package io.github.jevcua.atspi.internal.wayland;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A Wayland compositor, known by its socket. */
public record Compositor(Path socket) {
    private static final System.Logger LOG = System.getLogger(Compositor.class.getName());

    /** The one that {@code WAYLAND_DISPLAY} names, or else the first that listens in the runtime directory. */
    static Optional<Compositor> find(Map<String, String> environment) {
        Path runtime = Path.of(environment.getOrDefault("XDG_RUNTIME_DIR", ""));
        String named = environment.getOrDefault("WAYLAND_DISPLAY", "");
        if (!named.isEmpty()) {
            return Optional.of(new Compositor(runtime.resolve(named)));
        } else if (!runtime.isAbsolute()) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.list(runtime)) {
            return files.filter(file -> file.getFileName().toString().matches("wayland-\\d+"))
                    .sorted()
                    .map(Compositor::new)
                    .filter(Compositor::listens)
                    .findFirst();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The size of each monitor, in the units in which the pointer moves. None if the compositor does not say. */
    List<Bounds> monitors(Deadline deadline) {
        try (SocketChannel channel = connect()) {
            return new OutputQuery(channel, deadline).sizes();
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "The compositor did not list its monitors", e);
            return List.of();
        }
    }

    private boolean listens() {
        try (SocketChannel channel = connect()) {
            return channel.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    private SocketChannel connect() throws IOException {
        SocketChannel channel = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            channel.configureBlocking(false);
            channel.connect(UnixDomainSocketAddress.of(socket));
            return channel;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }
}
