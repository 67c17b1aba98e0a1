package io.github.jevcua.runtime;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.MonotonicClock;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.BackendLayer;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.SignIns;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.runtime.internal.approval.Approvals;
import io.github.jevcua.runtime.internal.approval.Tickets;
import io.github.jevcua.runtime.internal.apps.AppAccess;
import io.github.jevcua.runtime.internal.desktop.AllowedApps;
import io.github.jevcua.runtime.internal.desktop.BackendHost;
import io.github.jevcua.runtime.internal.desktop.PageAccess;
import io.github.jevcua.runtime.internal.desktop.Providers;
import io.github.jevcua.runtime.internal.desktop.SuppliedBackend;
import io.github.jevcua.runtime.internal.loop.DeciderChain;
import io.github.jevcua.runtime.internal.loop.SubtaskRun;
import io.github.jevcua.runtime.internal.safety.Allowances;
import io.github.jevcua.runtime.internal.safety.Gate;
import io.github.jevcua.runtime.internal.safety.HostRule;
import io.github.jevcua.runtime.internal.safety.RiskWords;
import io.github.jevcua.runtime.internal.safety.SecretRules;
import io.github.jevcua.runtime.internal.secrets.BoundSignIns;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import io.github.jevcua.runtime.internal.session.CallFactory;
import io.github.jevcua.runtime.internal.session.RunLimits;
import io.github.jevcua.runtime.internal.session.SessionState;
import io.github.jevcua.runtime.internal.steps.StepInputs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs subtasks on one desktop, within the host's rules. It is safe to share: calls take turns.
 *
 * <pre>{@code
 * try (JevRuntime jev = JevRuntime.builder().allowApps("Calculator").build()) {
 *     SubtaskResult result = jev.execute(Subtask.builder()
 *             .goal("Press 6, +, 7 and =").verify("The display shows 13").build());
 * }
 * }</pre>
 */
public final class JevRuntime implements AutoCloseable {
    final CallFactory calls;
    final Secrets secrets;
    private final PageAccess pages;
    final AtomicLong idSerial = new AtomicLong();
    private final DeciderChain deciders;
    private final Tickets<SubtaskRun> tickets;
    private final List<DecisionPolicy> ownPolicies = new ArrayList<>();
    private final ReadWriteLock running = new ReentrantReadWriteLock();

    private JevRuntime(Builder builder) {
        AccessList fixed = new AccessList(builder.access, List.copyOf(builder.allowedApps));
        Supplier<AccessList> source = Objects.requireNonNullElse(builder.accessSource, () -> fixed);
        Supplier<AllowedApps> apps = () -> source.get().allowed();
        Map<String, String> desktop = Objects.requireNonNullElse(builder.desktop, builder.environment);
        RiskWords words = builder.riskWords.isEmpty() ? RiskWords.DEFAULT : new RiskWords(builder.riskWords);
        List<BackendProvider> providers = builder.backends.providers();
        secrets = new Secrets(builder.secretSources);
        SignIns signIns = new BoundSignIns(builder.signInUsers, builder.secretPlaces, secrets);
        pages = new PageAccess(new Origins(builder.allowedOrigins), builder.browser, apps, signIns, desktop);
        List<DeciderChoice> chain = builder.chain.isEmpty() ? List.of(new DeciderChoice(null, null)) : builder.chain;
        deciders = new DeciderChain(
                chain.stream()
                        .map(choice ->
                                choice.policy != null ? choice.policy : ownPolicy(choice.name, builder.environment))
                        .toList(),
                builder.memory);
        tickets = new Tickets<>(builder.approvalTimeout, builder.clock);
        boolean sharesDesktop =
                !builder.backends.areInMemory() && !(builder.accessSource == null && pages.needsNoDesktop());
        calls = new CallFactory(
                new BackendHost(providers, desktop, pages, sharesDesktop, builder.clock),
                new AppAccess(apps, pages, builder.launchArguments),
                new Gate(
                        words,
                        new Allowances(
                                Set.copyOf(builder.allowedRisks),
                                Set.copyOf(builder.allowedChords),
                                builder.positionClicks,
                                builder.clipboard),
                        List.copyOf(builder.rules)),
                new SecretRules(Map.copyOf(builder.secretPlaces), pages::allows, words),
                new Approvals.Host(builder.approver, builder.approvalTimeout),
                new RunLimits(builder.maxActions, builder.timeout, builder.minConfidence, builder.dryRun),
                builder.cursor.travel,
                List.copyOf(builder.listeners));
    }

    private DecisionPolicy ownPolicy(@Nullable String name, Map<String, String> environment) {
        DecisionPolicy policy = Providers.policy(name, environment);
        ownPolicies.add(policy);
        return policy;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Runs one subtask in a session of its own. Every failure comes back as a result. */
    public SubtaskResult execute(Subtask subtask) {
        return execute(subtask, RunOptions.defaults());
    }

    public SubtaskResult execute(Subtask subtask, RunOptions options) {
        return open(SessionOptions.defaults()).run(subtask, options);
    }

    /**
     * Answers a run that handed back for approval. On a grant it goes on from there, on the caller's thread, if the
     * screen is still the one that it asked about; otherwise it decides again.
     *
     * @throws IllegalArgumentException if the ticket is unknown, used or expired
     */
    public SubtaskResult answer(String ticket, Approval approval) {
        return tracked(() -> tickets.redeem(ticket).resume(approval));
    }

    /**
     * For this library's tasks, which keep a question across a restart, and outside the promise of compatibility. Like
     * {@link #answer}, it gives the host's grant for one question that was deferred: the one with this digest, if the
     * session's next call asks it again.
     */
    public void grantDeferred(Session session, String digest) {
        if (!equals(session.runtime)) {
            throw new IllegalArgumentException("The session is another runtime's. Answer it there.");
        }
        session.state.granted.set(digest);
    }

    /**
     * For this library's tasks, and outside the promise of compatibility. Where the next session opens a URL that the
     * finished one had opened, that tab is loaded again. A new tab would cost three times as much.
     */
    public void handTabsOn(Session finished, Session next) {
        next.state.tabs.takeOver(finished.state.tabs);
    }

    /** A session keeps its window from one subtask to the next, and can be paused and stopped. */
    public Session open(SessionOptions options) {
        return new Session(this, options);
    }

    /**
     * The apps that may be used, with their open windows.
     *
     * @throws DesktopException if the desktop cannot be read
     */
    public List<AvailableApp> apps() {
        return open(SessionOptions.defaults()).nativeCalls.apps();
    }

    /** How the browser is set up, if its back end is on the class path and any origin is allowed. */
    public Optional<BrowserOptions> browser() {
        return pages.isUsable() ? Optional.of(pages.options) : Optional.empty();
    }

    /** The decider's name; for a chain, each name in order, between commas. */
    public String decider() {
        return deciders.name();
    }

    /** Tells a planner how explicit a goal the active decider needs. */
    public String guidance() {
        return deciders.policies().get(deciders.policies().size() - 1).guidance();
    }

    /** The names that a subtask may refer to as {@code ${secret:NAME}}. */
    public Set<String> secretNames() {
        return secrets.names();
    }

    /**
     * Text that the host is about to show a model or store, with every secret that the runtime knows masked. What a
     * session only guessed to be secret, by its name, is masked by {@link Session#mask}.
     */
    public String mask(String text) {
        return secrets.mask(text);
    }

    /** Lets {@link #mask} know the secret inputs of a subtask that has not run yet. */
    public void learnSecrets(Subtask subtask) {
        secrets.noteInputsOf(subtask);
        secrets.noteInputsOf(StepInputs.apply(subtask, id -> ""));
    }

    /** The tokens that the decider's provider has reported so far. */
    public long deciderTokens() {
        return deciders.policies().stream()
                .mapToLong(DecisionPolicy::tokensUsed)
                .sum();
    }

    /** What the platform's back end needs, and whether it is there. */
    public List<Diagnosis> diagnose() {
        return calls.backends.diagnose();
    }

    /** Stops every run, and closes the back end and the policy unless the host supplied them. Apps stay open; a browser that it launched closes. */
    @Override
    public void close() {
        calls.backends.close();
        awaitLastWords();
        ownPolicies.forEach(DecisionPolicy::close);
    }

    /** A stopped run needs a moment to report, which a JVM that is exiting would not give it. */
    private void awaitLastWords() {
        try {
            if (running.writeLock().tryLock(1, TimeUnit.SECONDS)) {
                running.writeLock().unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    SubtaskResult run(SessionState session, Subtask subtask, RunOptions options) {
        return tracked(new SubtaskRun(calls, session, deciders, tickets, subtask, options.call)::start);
    }

    private SubtaskResult tracked(Supplier<SubtaskResult> run) {
        running.readLock().lock();
        try {
            return run.get();
        } finally {
            running.readLock().unlock();
        }
    }

    /** A policy of the host's, or one to find by its name; with neither, the default. */
    private record DeciderChoice(
            @Nullable DecisionPolicy policy, @Nullable String name) {}

    public static final class Builder {
        private Map<String, String> environment = System.getenv();
        private @Nullable Map<String, String> desktop;
        private final BackendChoice backends = new BackendChoice();
        private final Set<String> given = new HashSet<>();
        private MonotonicClock clock = MonotonicClock.SYSTEM;
        private final List<DeciderChoice> chain = new ArrayList<>();
        private Access access = Access.ALLOWLIST;
        private final Set<String> allowedApps = new LinkedHashSet<>();
        private final Set<String> allowedOrigins = new LinkedHashSet<>();
        private BrowserOptions browser = BrowserOptions.defaults();
        private final Set<Risk> allowedRisks = EnumSet.noneOf(Risk.class);
        private final Set<Chord> allowedChords = new HashSet<>();
        private @Nullable Supplier<AccessList> accessSource;
        private final List<HostRule> rules = new ArrayList<>();
        private String riskWords = "";
        private boolean positionClicks;
        private boolean clipboard;
        private Duration approvalTimeout = Duration.ofMinutes(15);
        private boolean launchArguments;
        private int maxActions = 30;
        private Duration timeout = Duration.ofMinutes(3);
        private double minConfidence;
        private boolean dryRun;
        private @Nullable Path memory;
        private Cursor cursor = Cursor.OFF;
        private @Nullable Approver approver;
        private final List<SecretSource> secretSources = new ArrayList<>();
        private final Map<String, List<String>> secretPlaces = new HashMap<>();
        private final Map<String, String> signInUsers = new LinkedHashMap<>();
        private final List<RunListener> listeners = new ArrayList<>();

        private Builder() {}

        /** Where the desktop and the decider's key are looked up. The default is the process's environment. */
        public Builder environment(Map<String, String> environment) {
            this.environment = Map.copyOf(environment);
            return this;
        }

        /** Variables that lead to another desktop than {@link #environment}'s, such as a sandbox's. */
        public Builder desktop(Map<String, String> environment) {
            this.desktop = Map.copyOf(environment);
            return this;
        }

        /**
         * Makes all that is set so far a default, which a later setting that conflicts with it replaces. Otherwise a
         * conflict is an error: {@link #policy} with {@link #decider}, and {@link #accessFrom} with {@link #access} or
         * {@link #allowApps}.
         */
        public Builder asDefaults() {
            given.clear();
            return this;
        }

        private void give(String setting, String... conflicting) {
            for (String other : conflicting) {
                if (given.contains(other)) {
                    throw new IllegalStateException("The builder was given both " + other + " and " + setting
                            + ", and can use only one. Remove the other, or call asDefaults() between them.");
                }
            }
            given.add(setting);
        }

        /** The back end of this name on the class path, in place of the platform's. It is opened when first used. */
        public Builder backend(String name) {
            return backend(Providers.backend(name));
        }

        /** In place of the platform's back end, with the same OCR, isolation and lock on the desktop. */
        public Builder backend(BackendProvider provider) {
            backends.first = provider;
            return this;
        }

        /**
         * An open back end in place of the platform's, which the host closes. It gets OCR and the lock on the desktop,
         * unless it {@link DesktopBackend#isInMemory is in memory}, and it cannot move to a helper process.
         */
        public Builder backend(DesktopBackend backend) {
            return backend(new SuppliedBackend(backend));
        }

        /** A further back end, by its name. Each window is driven by the back end that lists it. */
        public Builder addBackend(String name) {
            return addBackend(Providers.backend(name));
        }

        public Builder addBackend(BackendProvider provider) {
            backends.others.add(provider);
            return this;
        }

        /** Wraps each back end but the browser's in the layer of this name. A later layer goes around an earlier one. */
        public Builder layer(String name) {
            return layer(Providers.layer(name));
        }

        public Builder layer(BackendLayer layer) {
            backends.layers.add(layer);
            return this;
        }

        public Builder isolation(Isolation isolation) {
            backends.isolation = isolation;
            return this;
        }

        /**
         * Whether the Swing agent is loaded into an allowed Java app that is already running. Off by default: only apps that
         * the runtime launches get it. Both need {@code jev-backend-swing}.
         */
        public Builder attachToJavaApps(boolean attach) {
            backends.attachToJavaApps = attach;
            return this;
        }

        /** Whether text is read from pixels in an app whose tree is too poor. On by default, where an OCR engine is installed. */
        public Builder ocr(boolean ocr) {
            backends.ocr = ocr;
            return this;
        }

        /** For tests: the clock of the runtime's waits and time limits. */
        public Builder clock(MonotonicClock clock) {
            this.clock = clock;
            return this;
        }

        public Builder policy(DecisionPolicy policy) {
            give("policy", "decider");
            chain.clear();
            return thenPolicy(policy);
        }

        /** Chooses {@code jev} or {@code local}, or a chain such as {@code local,jev}. The default is Jev if it has a key. */
        public Builder decider(String name) {
            give("decider", "policy");
            chain.clear();
            return thenDecider(name);
        }

        /** Adds a decider that is asked where those before it do not understand, or abstain. */
        public Builder thenPolicy(DecisionPolicy policy) {
            chain.add(new DeciderChoice(policy, null));
            return this;
        }

        /** As {@link #thenPolicy}, by name. */
        public Builder thenDecider(String name) {
            for (String one : name.split(",", -1)) {
                chain.add(new DeciderChoice(
                        null, Require.text(one, "The decider's name").strip()));
            }
            return this;
        }

        public Builder access(Access access) {
            give("access", "accessFrom");
            this.access = access;
            this.accessSource = null;
            return this;
        }

        /** Adds apps, each by its ordinary name, executable or bundle id. None is allowed by default. */
        public Builder allowApps(String... apps) {
            give("allowApps", "accessFrom");
            accessSource = null;
            for (String app : apps) {
                allowedApps.add(Require.text(app, "An allowed app's name"));
            }
            return this;
        }

        /**
         * Adds origins whose pages may be used: {@code https://example.com}, {@code example.com}, {@code *.example.com} or
         * {@code http://127.0.0.1:8080}. None is allowed by default, and {@link Access#ALL} allows every http and https one.
         */
        public Builder allowOrigins(String... origins) {
            allowedOrigins.addAll(new Origins(List.of(origins)).entries());
            return this;
        }

        /** For pages, which need {@code jev-backend-browser} on the class path. */
        public Builder browser(BrowserOptions options) {
            this.browser = options;
            return this;
        }

        /** A list that can change while the runtime lives, asked at each call. */
        public Builder accessFrom(Supplier<AccessList> source) {
            give("accessFrom", "access", "allowApps");
            this.accessSource = source;
            return this;
        }

        public Builder rule(Rule rule) {
            rules.add(rule.rule);
            return this;
        }

        /** Adds to the words that make a control risky: {@code [kind]} lines, each followed by phrases between commas. */
        public Builder riskWords(String words) {
            this.riskWords += RiskWords.checked(words) + "\n";
            return this;
        }

        /** Lets native mode click by position, each time with approval unless {@link Risk#POSITION} is allowed. */
        public Builder allowPositionClicks(boolean allowed) {
            this.positionClicks = allowed;
            return this;
        }

        /** Lets native mode read and write the clipboard. */
        public Builder allowClipboard(boolean allowed) {
            this.clipboard = allowed;
            return this;
        }

        /** Lets these kinds of action pass without approval. */
        public Builder allowRisks(Risk... risks) {
            allowedRisks.addAll(List.of(risks));
            return this;
        }

        /** Lets a subtask declare paste ({@code MOD+V}) or these system chords, such as {@code WIN+R}. */
        public Builder allowChords(String... chords) {
            for (String chord : chords) {
                allowedChords.add(Chord.parse(chord));
            }
            return this;
        }

        /** Lets a subtask pass arguments, a file or a URI to an allowed app. Some apps run code that is passed so. */
        public Builder allowLaunchArguments(boolean allowed) {
            this.launchArguments = allowed;
            return this;
        }

        /** The ceiling on one subtask's actions; 30 by default. */
        public Builder maxActions(int maxActions) {
            this.maxActions = RunLimits.checkedMaxActions(maxActions);
            return this;
        }

        /** The ceiling on one subtask's time; 180 s by default. */
        public Builder timeout(Duration timeout) {
            this.timeout = RunLimits.checkedTimeout(timeout);
            return this;
        }

        /** Hands back when a decision's probability is below this. The default, 0, is no gate. */
        public Builder confidenceGate(double minimum) {
            if (!(minimum >= 0 && minimum <= 1)) {
                throw new IllegalArgumentException(
                        "The confidence gate is " + minimum + ". Give a number from 0 to 1.");
            }
            this.minConfidence = minimum;
            return this;
        }

        /** Makes every run a dry run. */
        public Builder dryRun(boolean dryRun) {
            this.dryRun = dryRun;
            return this;
        }

        /** With none, a risky action hands back. */
        public Builder approver(Approver approver) {
            this.approver = approver;
            return this;
        }

        /** How long an approver's answer is awaited, and then how long a ticket lasts; 15 minutes by default. */
        public Builder approvalTimeout(Duration timeout) {
            this.approvalTimeout = RunLimits.checkedTimeout(timeout);
            return this;
        }

        /** Remembers in this folder which controls served each subtask, so that a repeat needs fewer decisions. */
        public Builder memory(Path folder) {
            this.memory = folder;
            return this;
        }

        /** Draws a cursor that glides to each control before the action. Off by default. */
        public Builder cursor(Cursor cursor) {
            this.cursor = cursor;
            return this;
        }

        /** Adds a source; the first that has a name supplies it. */
        public Builder secrets(SecretSource source) {
            secretSources.add(source);
            return this;
        }

        /**
         * Lets the secret of this name be typed only in these apps or at these origins, named as in the allow-lists. In a
         * frame it is the frame's origin that counts, which then need not be allowed otherwise.
         */
        public Builder bindSecret(String name, String... appsOrOrigins) {
            String secret = Text.letters(Require.text(name, "A bound secret's name"));
            if (appsOrOrigins.length == 0) {
                throw new IllegalArgumentException(
                        "The secret " + Text.quote(name) + " is bound to nothing. Name an app or an origin.");
            }
            List<String> places = new ArrayList<>(secretPlaces.getOrDefault(secret, List.of()));
            for (String place : appsOrOrigins) {
                places.add(Require.text(place, "A secret's app or origin").strip());
                if (place.contains("://")) {
                    var unused = new Origins(List.of(place));
                }
            }
            secretPlaces.put(secret, List.copyOf(places));
            return this;
        }

        /**
         * Answers a page's HTTP Basic sign-in as this user, with the secret as the password. It holds at the allowed origins
         * that {@link #bindSecret} names for the secret.
         */
        public Builder basicSignIn(String secret, String user) {
            signInUsers.put(Require.text(secret, "A sign-in's secret name"), Require.text(user, "A sign-in's user"));
            return this;
        }

        public Builder listener(RunListener listener) {
            listeners.add(listener);
            return this;
        }

        /** Touches no desktop yet, so it succeeds on a machine that has none. */
        public JevRuntime build() {
            return new JevRuntime(this);
        }
    }
}
