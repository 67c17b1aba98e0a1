package io.github.jevcua.quarkus.internal;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.Activity;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Rule;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.runtime.Traces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns properties into the library's options, naming any property that the library refuses. */
public final class Configured {

    private Configured() {}

    static JevRuntime.Builder runtime(CuaConfig config) {
        JevRuntime.Builder runtime = JevRuntime.builder()
                .access(config.access().orElse(Access.ALLOWLIST))
                .allowLaunchArguments(config.allowLaunchArguments())
                .allowPositionClicks(config.allowPositionClicks())
                .allowClipboard(config.allowClipboard())
                .isolation(config.isolation())
                .ocr(config.ocr())
                .attachToJavaApps(config.attachToJavaApps())
                .cursor(config.cursor())
                .dryRun(config.dryRun())
                .secrets(SecretSource.of(config.secrets()));
        config.memory().ifPresent(runtime::memory);
        if (!config.desktop().isEmpty()) {
            runtime.desktop(config.desktop());
        }
        Property.set("max-actions", config.maxActions(), runtime::maxActions);
        Property.set("timeout", config.timeout(), runtime::timeout);
        Property.set("approval-timeout", config.approvalTimeout(), runtime::approvalTimeout);
        Property.set("confidence-gate", config.confidenceGate(), runtime::confidenceGate);
        config.riskWords().ifPresent(file -> Property.set("risk-words", file, path -> runtime.riskWords(read(path))));
        setEach("allowed-apps", config.allowedApps(), runtime::allowApps);
        setEach("allowed-origins", config.allowedOrigins(), runtime::allowOrigins);
        runtime.browser(browser(config.browser()).build());
        setEach("allowed-risks", config.allowedRisks(), risk -> runtime.allowRisks(Risk.parse(risk)));
        setEach("allowed-chords", config.allowedChords(), runtime::allowChords);
        config.basicSignIns().forEach(runtime::basicSignIn);
        config.secretBindings()
                .forEach((name, places) -> Property.set(
                        "secret-bindings." + name,
                        places,
                        given -> runtime.bindSecret(name, given.toArray(String[]::new))));
        rules(config).forEach(runtime::rule);
        return runtime;
    }

    public static BrowserOptions.Builder browser(CuaConfig.Browser config) {
        BrowserOptions.Builder browser = BrowserOptions.builder().allowScripts(config.allowScripts());
        config.headless().ifPresent(browser::headless);
        config.executable().ifPresent(browser::executable);
        config.userAgent().ifPresent(agent -> Property.set("browser.user-agent", agent, browser::userAgent));
        config.endpoint().ifPresent(endpoint -> Property.set("browser.endpoint", endpoint, browser::attachTo));
        config.uploads().orElse(List.of()).forEach(browser::allowUploads);
        config.downloadFolder().ifPresent(browser::downloadFolder);
        setEach("browser.arguments", config.arguments(), browser::arguments);
        return browser;
    }

    public static SessionOptions.Builder sessionBuilder(CuaConfig config) {
        SessionOptions.Builder session = SessionOptions.builder().mode(config.mode());
        config.sessionMaxActions()
                .ifPresent(budget -> Property.set("session-max-actions", budget, session::maxActions));
        return session;
    }

    static SessionOptions session(CuaConfig config) {
        return sessionBuilder(config).build();
    }

    static Optional<Traces> traces(CuaConfig.TraceFiles files) {
        return files.directory().map(directory -> {
            Traces.Builder traces = Traces.in(directory).fullText(files.fullText());
            Property.set("traces.max-size", files.maxSize().asLongValue(), traces::maxBytes);
            return traces.build();
        });
    }

    private static List<Rule> rules(CuaConfig config) {
        List<Rule> rules = new ArrayList<>();
        if (config.readOnly()) {
            rules.add(Rule.readOnly());
        }
        if (config.askBeforeTyping()) {
            rules.add(Rule.askBeforeTyping());
        }
        if (config.askBeforeLaunch()) {
            rules.add(Rule.askBeforeLaunch());
        }
        config.rules().forEach((name, given) -> Property.set("rules." + name, given, unused -> rules.add(rule(given))));
        return rules;
    }

    private static Rule rule(CuaConfig.HostRule given) {
        Rule rule = switch (given.effect()) {
            case ALLOW -> Rule.allow();
            case ASK -> Rule.ask();
            case DENY -> Rule.deny();
        };
        rule = given.app().map(rule::inApp).orElse(rule);
        rule = given.control().map(rule::onControl).orElse(rule);
        List<Activity> actions = given.actions().orElse(List.of());
        return actions.isEmpty() ? rule : rule.when(actions.get(0), actions.toArray(Activity[]::new));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "Cannot read " + file + " as UTF-8 text (" + e.getClass().getSimpleName()
                            + "). Check the path and the encoding.",
                    e);
        }
    }

    private static void setEach(String name, Optional<List<String>> values, Consumer<String> setter) {
        values.orElse(List.of()).stream()
                .filter(value -> !value.isBlank())
                .forEach(value -> Property.set(name, value.strip(), setter));
    }
}
