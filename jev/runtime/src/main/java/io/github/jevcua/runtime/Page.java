package io.github.jevcua.runtime;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Download;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.approval.ApprovalQuestion;
import io.github.jevcua.runtime.internal.apps.WindowFinder;
import io.github.jevcua.runtime.internal.desktop.PageAccess;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.Deed;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.safety.RiskWords;
import io.github.jevcua.runtime.internal.screen.PageText;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import io.github.jevcua.runtime.internal.session.CallFactory;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What can be done with a session's web page beyond its controls. Calls that change something need native mode, and
 * pass the gate. Calls that only look throw {@link DesktopException} when they cannot.
 */
public final class Page {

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

    private static final int LONGEST_URL = 8000;
    private static final int LONGEST_SCRIPT = 20_000;
    private static final int LONGEST_RESULT = 20_000;

    private final NativeCalls calls;
    private final PageAccess pages;

    Page(NativeCalls calls) {
        this.calls = calls;
        this.pages = calls.pageAccess();
    }

    /** Goes there in the session's tab, or in a new one if the session is not on a page. Observe afterwards. */
    public ActResult navigate(String url, RunOptions options) {
        String address = Require.atMost(Require.text(url, "The url"), LONGEST_URL, "The url")
                .strip();
        return calls.write(options, call -> {
            if (!pages.isInstalled()) {
                throw new Halt(ReasonCode.APP_NOT_FOUND, PageAccess.ADD_BACKEND);
            }
            String origin = pages.require(address);
            WindowFinder finder = call.finder(null);
            WindowRef tab = calls.session
                    .window()
                    .filter(PageBackend::isPage)
                    .flatMap(finder::stillOpen)
                    .orElse(null);
            calls.forgetState();
            if (tab == null) {
                calls.session.control.requireBudget();
                call.attach(finder, AppSpec.builder().url(address).build());
                calls.session.control.countAction();
                return ActResult.of(Effect.CONFIRMED, "");
            }
            return calls.perform(
                    call,
                    finder.gateFor(Origins.identity(origin)).judge(Deed.Kind.LAUNCH, Set.of()),
                    origin,
                    "OPEN " + address,
                    (router, deadline) -> router.pages().navigate(tab, address, deadline));
        });
    }

    /** All that a person could read there by scrolling, frames included, with secrets masked. */
    public Reading read() {
        return calls.read(RunOptions.defaults(), call -> {
            WindowObserver observer = onPage(call, call.finder(null));
            Snapshot shown = observer.look().shown();
            String url = call.lease.call((router, deadline) -> router.pages().address(observer.window(), deadline));
            return new Reading(
                    masked(url, call.journal.redactor), shown.window(), PageText.of(shown), shown.truncated());
        });
    }

    /** A form that is sent by GET puts what was typed, passwords too, in the query. */
    private static String masked(String url, Redactor redactor) {
        return redactor.mask(url.replaceFirst("[?#].*", "").replaceFirst("//[^/]*@", "//"));
    }

    /** What this tab has downloaded, oldest first, after a few seconds' wait for any that is under way. */
    public List<Download> downloads() {
        return calls.read(RunOptions.defaults(), call -> {
            WindowRef tab = onPage(call, call.finder(null)).window();
            Redactor redactor = call.journal.redactor;
            return call.lease.call((router, deadline) -> router.pages().downloads(tab, deadline)).stream()
                    .map(file -> new Download(redactor.mask(file.name()), file.phase(), file.bytes(), file.file()))
                    .toList();
        });
    }

    /** Runs a JavaScript expression in the page. The host must have allowed scripts. */
    public Evaluation evaluate(String script, RunOptions options) {
        Require.atMost(Require.text(script, "The script"), LONGEST_SCRIPT, "The script");
        AtomicReference<@Nullable String> json = new AtomicReference<>();
        ActResult result = calls.write(options, call -> {
            if (!pages.options.allowsScripts()) {
                throw new Halt(ReasonCode.DENIED, "The host has not allowed scripts. Use the page's controls.");
            }
            WindowFinder finder = call.finder(null);
            WindowObserver observer = onPage(call, finder);
            if (observer.isScopedToPane()) {
                throw new Halt(
                        ReasonCode.DENIED, "A session that is scoped to a pane runs no script. Use its controls.");
            }
            WindowView view = observer.lookAfresh();
            Snapshot page = view.judged();
            calls.forgetState();
            String what = "RUN the script " + script;
            GateVerdict verdict =
                    finder.gatesFor(observer.window().app()).apply(page).judgeScript(page);
            if (verdict.question() != null) {
                calls.session.control.requireBudget();
                RiskWords words = call.gate().words();
                ApprovalQuestion asked =
                        ApprovalQuestion.on(view, List.of(), what, what, verdict, words, call.journal.redactor);
                call.approvals.require(asked);
                if (!asked.covers(ApprovalQuestion.on(
                        observer.lookAfresh(), List.of(), what, what, verdict, words, call.journal.redactor))) {
                    throw new Halt(
                            ReasonCode.STALE, "The page changed while the script waited for approval. Observe again.");
                }
            }
            return calls.performCleared(call, verdict, page.application(), what, (router, deadline) -> {
                PageBackend browser = router.pages();
                // The tab may have moved on since the look.
                if (!browser.observe(observer.window(), deadline).application().equals(page.application())) {
                    return Outcome.stale("The tab has gone to another origin. Observe again.");
                }
                String value = browser.evaluate(observer.window(), script, deadline);
                json.set(Text.cut(call.journal.redactor.mask(value), LONGEST_RESULT));
                return Outcome.confirmed(Outcome.Transport.NATIVE);
            });
        });
        return new Evaluation(result, json.get());
    }

    private static WindowObserver onPage(CallFactory.Call call, WindowFinder finder) {
        WindowObserver observer = call.attach(finder, null);
        if (!PageBackend.isPage(observer.window())) {
            throw new Halt(ReasonCode.APP_NOT_FOUND, "The session is not on a web page. Navigate to one first.");
        }
        return observer;
    }
}
