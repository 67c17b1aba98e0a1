package io.github.jevcua.bench.browser;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The browser peers' packages, or others, which npm installs into a cache folder when they are first needed. */
public final class PeerPackages {
    private static final List<String> PEERS = List.of("@playwright/mcp@0.0.86", "agent-browser@0.41.2");

    private final List<String> packages;
    private final Path folder;
    private final String npm;
    private final Consumer<String> notices;

    public PeerPackages(Path folder, Consumer<String> notices) {
        this(folder, "npm", notices);
    }

    public PeerPackages(Path folder, String npm, Consumer<String> notices) {
        this(PEERS, folder, npm, notices);
    }

    public PeerPackages(List<String> packages, Path folder, String npm, Consumer<String> notices) {
        this.packages = packages;
        this.folder = folder;
        this.npm = npm;
        this.notices = notices;
    }

    /** A file under {@code node_modules}. */
    public Path file(String name) throws IOException, InterruptedException {
        Path receipt = folder.resolve("installed.txt");
        if (!Files.exists(receipt) || !Files.readAllLines(receipt).equals(packages)) {
            install();
            Files.write(receipt, packages);
        }
        return folder.resolve("node_modules").resolve(name);
    }

    private void install() throws IOException, InterruptedException {
        notices.accept("Installing " + String.join(" and ", packages) + " with npm, into " + folder);
        // Without their install scripts, the packages fetch nothing more, and no browser.
        ProcessBuilder command = new ProcessBuilder(
                        npm,
                        "install",
                        "--prefix",
                        Files.createDirectories(folder).toString(),
                        "--save-exact",
                        "--ignore-scripts",
                        "--no-audit",
                        "--no-fund",
                        "--no-update-notifier",
                        "--loglevel=error")
                .redirectErrorStream(true);
        command.command().addAll(packages);
        Process process;
        try {
            process = command.start();
        } catch (IOException e) {
            throw new DesktopException(
                    ReasonCode.APP_NOT_FOUND, "These packages come from npm, which is not on the PATH. Install it.", e);
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "npm could not install the packages (" + Text.cut(output.strip(), 400)
                            + "). Check that it reaches its registry.");
        }
    }
}
