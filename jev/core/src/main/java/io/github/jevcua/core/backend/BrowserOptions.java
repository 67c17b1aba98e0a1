package io.github.jevcua.core.backend;

import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the browser is started or reached, and what it may do beyond working a page. */
public final class BrowserOptions {
    /** The endpoint that stands for the browser that the user works in. */
    public static final String EVERYDAY = "everyday";

    private final @Nullable Boolean headless;
    private final @Nullable Path executable;
    private final List<String> arguments;
    private final @Nullable String userAgent;
    private final @Nullable String endpoint;
    private final List<Path> uploads;
    private final @Nullable Path downloadFolder;
    private final boolean scripts;

    private BrowserOptions(Builder builder) {
        headless = builder.headless;
        executable = builder.executable;
        arguments = List.copyOf(builder.arguments);
        userAgent = builder.userAgent;
        endpoint = builder.endpoint;
        uploads = List.copyOf(builder.uploads);
        downloadFolder = builder.downloadFolder;
        scripts = builder.scripts;
    }

    public static BrowserOptions defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public Optional<Boolean> headless() {
        return Optional.ofNullable(headless);
    }

    public Optional<Path> executable() {
        return Optional.ofNullable(executable);
    }

    public List<String> arguments() {
        return arguments;
    }

    public Optional<String> userAgent() {
        return Optional.ofNullable(userAgent);
    }

    public Optional<String> endpoint() {
        return Optional.ofNullable(endpoint);
    }

    public List<Path> uploads() {
        return uploads;
    }

    public Optional<Path> downloadFolder() {
        return Optional.ofNullable(downloadFolder);
    }

    public boolean allowsScripts() {
        return scripts;
    }

    public static final class Builder {
        private @Nullable Boolean headless;
        private @Nullable Path executable;
        private final List<String> arguments = new ArrayList<>();
        private @Nullable String userAgent;
        private @Nullable String endpoint;
        private final List<Path> uploads = new ArrayList<>();
        private @Nullable Path downloadFolder;
        private boolean scripts;

        private Builder() {}

        /** By default the browser has a window wherever there is a display. */
        public Builder headless(boolean headless) {
            this.headless = headless;
            return this;
        }

        /** By default Chrome, Chromium or Edge is looked for on the PATH and in the usual places. */
        public Builder executable(Path executable) {
            this.executable = executable;
            return this;
        }

        /** Adds to the browser's command line. */
        public Builder arguments(String... arguments) {
            for (String argument : arguments) {
                this.arguments.add(Require.text(argument, "A browser argument"));
            }
            return this;
        }

        public Builder userAgent(String userAgent) {
            this.userAgent = Require.text(userAgent, "The user agent");
            return this;
        }

        /**
         * Uses a running browser, with its profile. Give {@code everyday} for the user's own, in which {@code
         * chrome://inspect/#remote-debugging} is turned on; or a debugging address, such as {@code http://127.0.0.1:9222};
         * or the whole path of a profile's folder.
         */
        public Builder attachTo(String endpoint) {
            String address = Require.text(endpoint, "The browser's endpoint").strip();
            if (!address.matches("(?i)(http|ws)s?://\\S+|" + EVERYDAY) && !new File(address).isAbsolute()) {
                throw new IllegalArgumentException(
                        "The browser's endpoint is " + Text.quote(address)
                                + ". Give its debugging address, such as http://127.0.0.1:9222, its profile's whole path, or everyday.");
            }
            this.endpoint = address;
            return this;
        }

        /** Adds files that may be given to a page. A folder stands for the files directly in it. None by default. */
        public Builder allowUploads(Path... filesOrFolders) {
            uploads.addAll(List.of(filesOrFolders));
            return this;
        }

        /** Where downloads are saved. With none, a browser that is launched refuses them. */
        public Builder downloadFolder(Path folder) {
            this.downloadFolder = folder;
            return this;
        }

        /** Lets native mode run scripts in a page. A script can do all that the page can, unseen by the gate. */
        public Builder allowScripts(boolean allowed) {
            this.scripts = allowed;
            return this;
        }

        public BrowserOptions build() {
            return new BrowserOptions(this);
        }
    }
}
