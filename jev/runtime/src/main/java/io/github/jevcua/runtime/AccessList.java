package io.github.jevcua.runtime;

import io.github.jevcua.core.internal.Require;
import io.github.jevcua.runtime.internal.desktop.AllowedApps;
import java.util.List;

/** Which apps may be used: those listed, and under {@link Access#ALL} nearly all others. */
public record AccessList(Access access, List<String> apps) {
    public AccessList {
        apps = apps.stream()
                .map(app -> Require.text(app, "An allowed app's name"))
                .distinct()
                .toList();
    }

    AllowedApps allowed() {
        return new AllowedApps(access == Access.ALL, apps);
    }
}
