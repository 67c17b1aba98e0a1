package io.github.jevcua.runtime.internal.apps;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.desktop.AllowedApps;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Says which apps may be used and started. */
public final class AppRules {
    private static final WordList NEVER = WordList.load(AppRules.class, "apps.txt", "never");
    private static final WordList TERMINALS = WordList.load(AppRules.class, "apps.txt", "terminal");

    private final boolean launchArguments;
    private final List<String> origins;
    private final AllowedApps list;
    private final Function<String, Optional<AppIdentity>> resolver;

    public AppRules(
            AllowedApps list,
            List<String> origins,
            boolean launchArguments,
            Function<String, Optional<AppIdentity>> resolver) {
        this.origins = origins;
        this.launchArguments = launchArguments;
        this.list = list;
        this.resolver = resolver;
    }

    public boolean allows(AppIdentity app) {
        if (!app.identified() || isAmong(NEVER, app)) {
            return false;
        }
        return (list.all() && !isAmong(TERMINALS, app)) || isListed(app);
    }

    public void require(AppIdentity app) {
        if (!app.identified()) {
            throw new Halt(
                    ReasonCode.APP_NOT_ALLOWED,
                    "The system does not tell which app " + Text.quote(app.name())
                            + " is, so it is not driven. Run it as the same user, or ask the user to do this part.");
        }
        if (isAmong(NEVER, app)) {
            throw new Halt(
                    ReasonCode.APP_NOT_ALLOWED,
                    Text.quote(app.name())
                            + " holds credentials, so it is never driven. Ask the user to do this part.");
        }
        if (!allows(app)) {
            throw notAllowed(app.name());
        }
    }

    void require(Launch launch) {
        require(launch.app());
        // Any executable can share an allowed app's file name, so only the listed one itself may start.
        if (!launch.installed() && !isListedExactly(launch.app())) {
            throw new Halt(
                    ReasonCode.APP_NOT_ALLOWED,
                    Text.quote(launch.app().name())
                            + " is neither an installed app nor a program that the host listed. Name an installed app instead.");
        }
        if (!launch.arguments().isEmpty() && !(launchArguments && isListed(launch.app()))) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The host does not allow arguments, files or URIs when launching "
                            + Text.quote(launch.app().name())
                            + ". Launch it by name, and open the file from inside it.");
        }
    }

    Halt notAllowed(String name) {
        return new Halt(ReasonCode.APP_NOT_ALLOWED, Text.quote(name) + " is not an allowed app. " + remedy());
    }

    String remedy() {
        List<String> names =
                Stream.concat(list.apps().stream(), origins.stream()).toList();
        if (names.isEmpty()) {
            return list.all() ? "Name an installed app." : "The host has allowed none yet: it must list the app.";
        }
        return "Use one of: " + String.join(", ", names) + ".";
    }

    private boolean isListed(AppIdentity app) {
        return list.apps().stream().anyMatch(app::answersTo) || isListedExactly(app);
    }

    private boolean isListedExactly(AppIdentity app) {
        return list.apps().stream()
                .flatMap(name -> resolver.apply(name).stream())
                .anyMatch(listed -> listed.id().equals(app.id()));
    }

    private static boolean isAmong(WordList names, AppIdentity app) {
        return Stream.concat(Stream.of(app.id(), app.name()), app.aliases().stream())
                .map(name -> name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1))
                .anyMatch(names::occursIn);
    }
}
