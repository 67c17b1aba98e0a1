package io.github.jevcua.sandbox;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files of one sandbox, under a directory that only its owner can enter. */
record SandboxFiles(Path root) {
    /** The variable by which a process is known to belong to a sandbox. */
    static final String MARKER = "JEV_SANDBOX";

    private static final int ANY_HOST = 0xffff;

    /** Offers only the accessibility service: portals and file-system daemons would slow each app's start. */
    private static final String BUS_CONFIG = """
            <busconfig>
              <type>session</type>
              <listen>unix:runtime=yes</listen>
              <auth>EXTERNAL</auth>
              <servicedir>services</servicedir>
              <policy context="default">
                <allow send_destination="*" eavesdrop="true"/>
                <allow eavesdrop="true"/>
                <allow own="*"/>
              </policy>
            </busconfig>
            """;

    static SandboxFiles create() {
        try {
            SandboxFiles files =
                    new SandboxFiles(Files.createTempDirectory("jev-sandbox-").toRealPath());
            files.populate();
            return files;
        } catch (IOException e) {
            throw new SandboxException("Cannot create the sandbox's files: " + e + ". Check java.io.tmpdir.", e);
        }
    }

    /** The few host variables that apps need. The rest, API keys among them, stay outside. */
    static Map<String, String> inherited() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.keySet().retainAll(List.of("PATH", "USER", "LOGNAME", "TZ"));
        return variables;
    }

    Path home() {
        return root.resolve("home");
    }

    Path authority() {
        return root.resolve("Xauthority");
    }

    Path busConfig() {
        return root.resolve("bus.conf");
    }

    Path frameBuffer() {
        return root.resolve("Xvfb_screen0");
    }

    Map<String, String> variables() {
        return Map.ofEntries(
                Map.entry("HOME", home().toString()),
                Map.entry("TMPDIR", root.resolve("tmp").toString()),
                Map.entry("XDG_CONFIG_HOME", home().resolve(".config").toString()),
                Map.entry("XDG_CACHE_HOME", home().resolve(".cache").toString()),
                Map.entry("XDG_DATA_HOME", home().resolve(".local/share").toString()),
                Map.entry("XDG_DATA_DIRS", "/usr/local/share:/usr/share"),
                Map.entry("XDG_SESSION_TYPE", "x11"),
                Map.entry("LANG", "C.UTF-8"),
                Map.entry("GSETTINGS_BACKEND", "keyfile"),
                Map.entry("GIO_USE_VFS", "local"),
                // There is no GPU, and GTK 4 starts far sooner without emulating one.
                Map.entry("GSK_RENDERER", "cairo"),
                Map.entry("ACCESSIBILITY_ENABLED", "1"),
                Map.entry("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1"),
                Map.entry("SAL_USE_VCLPLUGIN", "gtk3"));
    }

    void delete() {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException e) {
            System.getLogger(Sandbox.class.getName()).log(Level.WARNING, "Could not delete " + root, e);
        }
    }

    private void populate() throws IOException {
        for (String directory : List.of("home/.config", "home/.cache", "home/.local/share", "tmp", "run", "services")) {
            Files.createDirectories(
                    root.resolve(directory),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
        Files.copy(Requirements.ACCESSIBILITY_SERVICE, root.resolve("services/org.a11y.Bus.service"));
        Files.writeString(busConfig(), BUS_CONFIG);
        writeCookie();
    }

    /** One Xauthority entry. It names no display, since the server picks its number only after reading the file. */
    private void writeCookie() throws IOException {
        byte[] cookie = new byte[16];
        new SecureRandom().nextBytes(cookie);
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(authority()))) {
            out.writeShort(ANY_HOST);
            out.writeUTF("");
            out.writeUTF("");
            out.writeUTF("MIT-MAGIC-COOKIE-1");
            out.writeShort(cookie.length);
            out.write(cookie);
        }
    }
}
