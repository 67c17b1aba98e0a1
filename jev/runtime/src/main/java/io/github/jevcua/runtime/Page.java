package io.github.jevcua.runtime;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Download;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.runtime.internal.safety.ActionRisks;
import io.github.jevcua.runtime.internal.safety.RiskWords;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What can be done with a session's web page beyond its controls. Calls that change something need native mode, and
 * pass the gate. Calls that only look throw {@link DesktopException} when they cannot.
 */
public final class Page {
    private static final int LONGEST_URL = 8000;
    private static final int LONGEST_SCRIPT = 20_000;
    private static final int LONGEST_RESULT = 20_000;

    /**
     * What a page shows. Only the runtime makes these.
     *
     * @param truncated whether the page is too large, or a frame of it did not answer
     */
    public record Reading(String url, String title, String text, boolean truncated) {}

    /**
     * What came of a script. Only the runtime makes these.
     *
     * @param json its value, with secrets masked; null if it did not run to its end
     */
    public record Evaluation(ActResult result, @Nullable String json) {}

    private final NativeMode calls;

    Page(NativeMode calls) {
        this.calls = calls;
    }

    /** Goes there in the session's tab, or in a new one if the session is not on a page. Observe afterwards. */
    public ActResult navigate(String url, RunOptions options) {
        String address = Require.atMost(Require.text(url, "The url"), LONGEST_URL, "The url")
                .strip();
        return calls.write(options, visit -> {
            if (!visit.settings.web().isInstalled()) {
                throw new Halt(ReasonCode.APP_NOT_FOUND, Web.ADD_BACKEND);
            }
            String origin = visit.settings.web().require(address);
            WindowFinder finder = new WindowFinder(visit, null);
            WindowRef tab = visit.session
                    .window()
                    .filter(PageBackend::isPage)
                    .flatMap(finder::stillOpen)
                    .orElse(null);
            calls.forgetState();
            if (tab == null) {
                visit.session.requireBudget();
                visit.session.attach(finder, AppSpec.builder().url(address).build());
                visit.session.countAction();
                return new ActResult(Effect.CONFIRMED, null, "", List.of(), null);
            }
            return Surround.perform(
                    visit,
                    finder.gateForWhole(Origins.identity(origin)).judge(Activity.LAUNCH, Set.of()),
                    origin,
                    "OPEN " + address,
                    (backend, deadline) -> PageFinder.pagesOf(backend).navigate(tab, address, deadline));
        });
    }

    /** All that a person could read there by scrolling, frames included, with secrets masked. */
    public Reading read() {
        return calls.read(RunOptions.defaults(), visit -> {
            Eyes eyes = eyesOn(visit, new WindowFinder(visit, null));
            Snapshot shown = eyes.look().shown();
            String url = visit.turn.call(
                    (backend, deadline) -> PageFinder.pagesOf(backend).address(eyes.window(), deadline));
            return new Reading(
                    masked(url, visit.journal.redactor), shown.window(), PageText.of(shown), shown.truncated());
        });
    }

    /** A form that is sent by GET puts what was typed, passwords too, in the query. */
    private static String masked(String url, Redactor redactor) {
        return redactor.mask(url.replaceFirst("[?#].*", "").replaceFirst("//[^/]*@", "//"));
    }

    /** What this tab has downloaded, oldest first, after a few seconds' wait for any that is under way. */
    public List<Download> downloads() {
        return calls.read(RunOptions.defaults(), visit -> {
            WindowRef tab = eyesOn(visit, new WindowFinder(visit, null)).window();
            Redactor redactor = visit.journal.redactor;
            return visit
                    .turn
                    .call((backend, deadline) -> PageFinder.pagesOf(backend).downloads(tab, deadline))
                    .stream()
                    .map(file -> new Download(redactor.mask(file.name()), file.phase(), file.bytes(), file.file()))
                    .toList();
        });
    }

    /** Runs a JavaScript expression in the page. The host must have allowed scripts. */
    public Evaluation evaluate(String script, RunOptions options) {
        Require.atMost(Require.text(script, "The script"), LONGEST_SCRIPT, "The script");
        AtomicReference<@Nullable String> json = new AtomicReference<>();
        ActResult result = calls.write(options, visit -> {
            if (!visit.settings.web().options.allowsScripts()) {
                throw new Halt(ReasonCode.DENIED, "The host has not allowed scripts. Use the page's controls.");
            }
            WindowFinder finder = new WindowFinder(visit, null);
            Eyes eyes = eyesOn(visit, finder);
            if (eyes.isScopedToPane()) {
                throw new Halt(
                        ReasonCode.DENIED, "A session that is scoped to a pane runs no script. Use its controls.");
            }
            View view = eyes.lookAfresh();
            Snapshot page = view.judged();
            calls.forgetState();
            String what = "RUN the script " + script;
            Gate.Verdict verdict =
                    verdictOnScript(page, finder.gateFor(eyes.window().app()), visit.settings.riskWords());
            if (verdict.question() != null) {
                visit.session.requireBudget();
                Question asked = Question.on(view, List.of(), what, what, verdict, visit);
                visit.approvals.require(asked);
                if (!asked.covers(Question.on(eyes.lookAfresh(), List.of(), what, what, verdict, visit))) {
                    throw new Halt(
                            ReasonCode.STALE, "The page changed while the script waited for approval. Observe again.");
                }
            }
            return Surround.performCleared(visit, verdict, page.application(), what, (backend, deadline) -> {
                PageBackend pages = PageFinder.pagesOf(backend);
                // The tab may have moved on since the look.
                if (!pages.observe(eyes.window(), deadline).application().equals(page.application())) {
                    return Outcome.stale("The tab has gone to another origin. Observe again.");
                }
                String value = pages.evaluate(eyes.window(), script, deadline);
                json.set(Text.cut(visit.journal.redactor.mask(value), LONGEST_RESULT));
                return Outcome.confirmed(Outcome.Transport.NATIVE);
            });
        });
        return new Evaluation(result, json.get());
    }

    /** A script can click and type, and where a button could pay, so can it. */
    private static Gate.Verdict verdictOnScript(Snapshot page, Gate gate, RiskWords words) {
        boolean pays = ActionRisks.scriptMayPay(words, page);
        Set<Risk> risks = pays ? Set.of(Risk.PURCHASE) : Set.of();
        Gate.Verdict clicking = gate.judge(Activity.CLICK, risks);
        Gate.Verdict typing = gate.judge(Activity.TYPE, risks);
        return clicking.question() != null ? clicking : typing;
    }

    private static Eyes eyesOn(Visit visit, WindowFinder finder) {
        Binding binding = visit.session.attach(finder, null);
        if (!PageBackend.isPage(binding.window())) {
            throw new Halt(ReasonCode.APP_NOT_FOUND, "The session is not on a web page. Navigate to one first.");
        }
        return new Eyes(visit, binding);
    }
}
