package io.github.jevcua.app.config;

import io.github.jevcua.planner.fleet.Fleet;
import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Connects to Temporal through its add-on, whose jars are as large as all the rest and so are loaded only for this. */
public final class Fleets {
    private static final List<String> PLACES = List.of("libexec/temporal", "planner/temporal/target/add-on/temporal");

    private static @Nullable ClassLoader addOn;

    private Fleets() {}

    public static Fleet connect(String address, Map<String, String> variables) {
        Thread thread = Thread.currentThread();
        // It stays, as the threads that the connection starts look for gRPC's parts there too.
        thread.setContextClassLoader(addOn());
        return Fleet.connect(address, variables);
    }

    private static synchronized ClassLoader addOn() {
        if (addOn == null) {
            Path root = Path.of(System.getProperty("jev.launcher", "bin/jev"))
                    .toAbsolutePath()
                    .resolve("../..")
                    .normalize();
            File[] jars = PLACES.stream()
                    .map(place -> root.resolve(place)
                            .toFile()
                            .listFiles(file -> file.getName().endsWith(".jar")))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow(() ->
                            new IllegalArgumentException("Temporal needs its add-on. Copy the folder " + PLACES.get(1)
                                    + " of a checkout that has been built to " + root.resolve(PLACES.get(0)) + "."));
            addOn = new URLClassLoader(
                    Stream.of(jars).map(Fleets::url).toArray(URL[]::new), Fleet.class.getClassLoader());
        }
        return addOn;
    }

    private static URL url(File jar) {
        try {
            return jar.toURI().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
