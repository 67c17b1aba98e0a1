package io.github.jevcua.core;

import io.github.jevcua.core.internal.Text;
import org.jspecify.annotations.Nullable;

/**
 * Which window a subtask works in.
 *
 * @param name an app's ordinary name: its open window is used, and it is launched if it has none
 * @param launch a name, command or URI to start; the window that it opens is used
 * @param process the executable of an app that is already running
 * @param window part of the title of a window that is already open
 * @param url a page to open
 * @param pane the name of the one tab or pane of the window to stay in
 */
public record AppSpec(
        @Nullable String name,
        @Nullable String launch,
        @Nullable String process,
        @Nullable String window,
        @Nullable String url,
        @Nullable String pane) {

    public AppSpec {
        name = Text.stripToNull(name);
        launch = Text.stripToNull(launch);
        process = Text.stripToNull(process);
        window = Text.stripToNull(window);
        url = Text.stripToNull(url);
        pane = Text.stripToNull(pane);
        if (name == null && launch == null && process == null && window == null && url == null) {
            throw new IllegalArgumentException("app is empty. Give a name, or one of launch, process, window and url.");
        }
        if (launch != null && url != null) {
            throw new IllegalArgumentException("app has both launch and url. Give only one of them.");
        }
    }

    public static AppSpec named(String name) {
        return builder().name(name).build();
    }

    public static AppSpec launching(String launch) {
        return builder().launch(launch).build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private @Nullable String name;
        private @Nullable String launch;
        private @Nullable String process;
        private @Nullable String window;
        private @Nullable String url;
        private @Nullable String pane;

        private Builder() {}

        public Builder name(@Nullable String name) {
            this.name = name;
            return this;
        }

        public Builder launch(@Nullable String launch) {
            this.launch = launch;
            return this;
        }

        public Builder process(@Nullable String process) {
            this.process = process;
            return this;
        }

        public Builder window(@Nullable String window) {
            this.window = window;
            return this;
        }

        public Builder url(@Nullable String url) {
            this.url = url;
            return this;
        }

        public Builder pane(@Nullable String pane) {
            this.pane = pane;
            return this;
        }

        public AppSpec build() {
            return new AppSpec(name, launch, process, window, url, pane);
        }
    }
}
