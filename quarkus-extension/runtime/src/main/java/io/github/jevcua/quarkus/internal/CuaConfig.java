package io.github.jevcua.quarkus.internal;

import io.github.jevcua.client.JevService;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.Activity;
import io.github.jevcua.runtime.Cursor;
import io.github.jevcua.runtime.Isolation;
import io.github.jevcua.runtime.Mode;
import io.quarkus.runtime.annotations.ConfigDocDefault;
import io.quarkus.runtime.annotations.ConfigDocMapKey;
import io.quarkus.runtime.annotations.ConfigPhase;
import io.quarkus.runtime.annotations.ConfigRoot;
import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The host's rules for the desktop, and who decides each step. */
@ConfigMapping(prefix = "quarkus.cua")
@ConfigRoot(phase = ConfigPhase.RUN_TIME)
public interface CuaConfig {

    /** Which apps may be used: those in {@code allowed-apps}, or also any that is open or installed. */
    @ConfigDocDefault("allowlist")
    Optional<Access> access();

    /** The apps that may be used, each by its ordinary name, executable or bundle id. */
    Optional<List<String>> allowedApps();

    /** The origins whose pages may be used, such as {@code https://example.com} or {@code *.example.com}. */
    Optional<List<String>> allowedOrigins();

    /** The kinds of action that need no approval: send, submit, delete, overwrite, close, purchase, position. */
    Optional<List<String>> allowedRisks();

    /** Paste and the system chords that a subtask may declare, such as {@code MOD+V}. */
    Optional<List<String>> allowedChords();

    /** Whether a subtask may pass arguments, a file or a URI to an allowed app. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean allowLaunchArguments();

    /** The ceiling on one subtask's actions. */
    @WithDefault("30")
    int maxActions();

    /** The ceiling on one subtask's time. */
    @WithDefault("180s")
    Duration timeout();

    /** A decision whose probability is below this, from 0 to 1, is handed back. 0 is no gate. */
    @WithDefault("0")
    double confidenceGate();

    /** Whether every run only decides its first action, and sends no input. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean dryRun();

    /** Values that a subtask may refer to by name, and that no model sees. */
    @ConfigDocMapKey("name")
    Map<String, String> secrets();

    /** The only apps and origins in which the secret of this name may be typed. */
    @ConfigDocMapKey("name")
    Map<String, List<String>> secretBindings();

    /** The user whose password the secret of this name is, for HTTP Basic sign-in at the origins that it is bound to. */
    @ConfigDocMapKey("name")
    Map<String, String> basicSignIns();

    /** Who decides each step; several are asked in their order. Unset, it is the application's {@code DecisionPolicy}, else Jev given a key, else local. */
    Optional<List<Decider>> decider();

    /** Jev. What is unset here is taken from the usual environment variables. */
    Jev jev();

    /** Where the back end runs. {@code auto} is a child JVM on Windows and macOS, and this process on Linux. */
    @WithDefault("auto")
    Isolation isolation();

    /** Whether text is read from pixels in an app whose tree is too poor, where an OCR engine is installed. */
    @WithDefault("true")
    @WithConverter(StrictBoolean.class)
    boolean ocr();

    /** Whether the Swing agent is loaded into an allowed Java app that is already running. It needs jev-backend-swing. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean attachToJavaApps();

    /** A folder in which to remember which controls served each subtask. Unset, nothing is remembered. */
    Optional<Path> memory();

    /** How a drawn cursor moves to each control before the action. */
    @WithDefault("off")
    Cursor cursor();

    /** The folder that keeps tasks across restarts. Unset, they last as long as the application. */
    Optional<Path> tasks();

    /** Whether a conversation hands over subtasks, or acts step by step. */
    @WithDefault("subtask")
    Mode mode();

    /** A budget of actions for a whole conversation, in both modes. */
    OptionalInt sessionMaxActions();

    /** Whether native mode returns screenshots as image content, which quarkus-langchain4j throws on, and not as files. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean images();

    /** Whether native mode may click by position, each time with approval. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean allowPositionClicks();

    /** Whether native mode may read and write the clipboard. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean allowClipboard();

    /** Whether only launching, observing and scrolling are allowed. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean readOnly();

    /** Whether all typing needs approval. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean askBeforeTyping();

    /** Whether each launch needs approval. */
    @WithDefault("false")
    @WithConverter(StrictBoolean.class)
    boolean askBeforeLaunch();

    /** How long an approver's answer is awaited, and then how long a ticket lasts. */
    @WithDefault("15m")
    Duration approvalTimeout();

    /** A file of further words that make a control risky. */
    Optional<Path> riskWords();

    /** The host's own rules. Where several match, deny wins over ask, and ask over allow. */
    @ConfigDocMapKey("name")
    Map<String, HostRule> rules();

    /** The whole environment of another desktop to drive than this process's. The Dev Service sets it. */
    @ConfigDocMapKey("variable")
    Map<String, String> desktop();

    /** How much the deciders jev and chat are sent in one request. */
    DeciderLimits deciderLimits();

    /** The chat model that plans. */
    Planning planner();

    /** The browser, which needs {@code jev-backend-browser}. */
    Browser browser();

    interface Browser {
        /** Whether the browser runs with no window. */
        @ConfigDocDefault("true where there is no display")
        Optional<@WithConverter(StrictBoolean.class) Boolean> headless();

        /** The browser's program. */
        @ConfigDocDefault("Chrome, Chromium or Edge, on the PATH or in its usual place")
        Optional<Path> executable();

        /** More for its command line. Write a comma within one with a backslash before it. */
        Optional<List<String>> arguments();

        /** The user agent of a browser that is launched. */
        Optional<String> userAgent();

        /** A running browser to use: {@code everyday} for your own, a profile's whole path, or an address such as {@code http://127.0.0.1:9222}. */
        Optional<String> endpoint();

        /** The files, and folders of files, that may be given to a page. */
        Optional<List<Path>> uploads();

        /** Where downloads are saved. Unset, a browser that is launched refuses them. */
        Optional<Path> downloadFolder();

        /** Whether native mode may run scripts in a page. */
        @WithDefault("false")
        @WithConverter(StrictBoolean.class)
        boolean allowScripts();
    }

    interface HostRule {
        enum Kind {
            ALLOW,
            ASK,
            DENY
        }

        /** What the rule does. Allow never unlocks a purchase, a click by position, an app or a chord. */
        Kind effect();

        /** Only in this app. */
        Optional<String> app();

        /** Only on a control with these words in its label; for allow, the whole label. */
        Optional<String> control();

        /** Only these kinds of action. */
        Optional<List<Activity>> actions();
    }

    interface Planning {
        /** The service, which sets the default URL, model and key variable. */
        @ConfigDocDefault("the ChatModel bean, else deepseek or openrouter by its key")
        Optional<PlannerProvider> provider();

        /** The key. */
        @ConfigDocDefault("the provider's usual variable")
        Optional<String> apiKey();

        /** The root of any OpenAI-compatible server; for {@code gemini}, of a server with Gemini's own API. */
        Optional<String> baseUrl();

        /** The model. */
        Optional<String> model();

        /** How hard the model thinks, in its provider's words, such as {@code none}, {@code low} or {@code high}. */
        @ConfigDocDefault("none for the default models of openai and openrouter")
        Optional<String> reasoningEffort();

        /** How long one attempt may take. */
        @WithDefault("60s")
        Duration timeout();

        /** How often a request is sent again after a passing failure. */
        @WithDefault("2")
        int maxRetries();
    }

    /** Traces. */
    TraceFiles traces();

    interface TraceFiles {
        /** Where to write each run's trace. Unset, none is written. */
        Optional<Path> directory();

        /** Whether traces also hold typed text, titles and what the screen showed. Secrets are never written. */
        @WithDefault("false")
        @WithConverter(StrictBoolean.class)
        boolean fullText();

        /** The most disk that traces may use. */
        @WithDefault("50M")
        MemorySize maxSize();
    }

    enum Decider {
        /** Jev, or a server that speaks its protocol. */
        JEV,
        /** The embedded policy, which needs no key. */
        LOCAL,
        /** The planner's chat model. */
        CHAT
    }

    interface DeciderLimits {
        /** The most options in one choice, for the deciders {@code jev} and {@code chat}. */
        @ConfigDocDefault("the service's")
        Optional<Integer> options();

        /** The most questions in one request. */
        @ConfigDocDefault("the service's")
        Optional<Integer> questions();

        /** The most tokens in the screen and the longest question together. */
        @ConfigDocDefault("the service's")
        Optional<Integer> stateTokens();

        /** The most tokens in a whole request. */
        @ConfigDocDefault("the service's")
        Optional<Integer> requestTokens();
    }

    interface Jev {
        /** The service, which sets the default URL, model and limits. */
        @ConfigDocDefault("the service that the key belongs to")
        Optional<JevService> service();

        /** The key. */
        Optional<String> apiKey();

        /** The root of a compatible server, or the whole URL of its endpoint. */
        Optional<String> baseUrl();

        /** The model. */
        @ConfigDocDefault("the service's latest")
        Optional<String> model();

        /** How long one attempt may take. */
        @ConfigDocDefault("10s; 60s for ollama and laya")
        Optional<Duration> timeout();

        /** How often a request is sent again after a passing failure. */
        @ConfigDocDefault("2")
        Optional<Integer> maxRetries();
    }
}
