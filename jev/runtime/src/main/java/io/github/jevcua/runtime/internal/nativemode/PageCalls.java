package io.github.jevcua.runtime.internal.nativemode;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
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
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import io.github.jevcua.runtime.internal.session.CallFactory;
import io.github.jevcua.runtime.internal.session.CallOptions;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The calls about a session's web page as a whole: its address, its text, its downloads, and scripts. */
public final class PageCalls {
    private static final int LONGEST_URL = 8000;
    private static final int LONGEST_SCRIPT = 20_000;
    private static final int LONGEST_RESULT = 20_000;

    /** A page and its address, both masked. */
    public record Shown(String url, Snapshot page) {}

    private final NativeCalls calls;
    private final PageAccess pages;

    public PageCalls(NativeCalls calls) {
        this.calls = calls;
        this.pages = calls.pageAccess();
    }

    public NativeResult navigate(String url, CallOptions options) {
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
                return NativeResult.of(Effect.CONFIRMED, "");
            }
            return calls.perform(
                    call,
                    finder.gateFor(Origins.identity(origin)).judge(Deed.Kind.LAUNCH, Set.of()),
                    origin,
                    "OPEN " + address,
                    (router, deadline) -> router.pages().navigate(tab, address, deadline));
        });
    }

    public Shown read() {
        return calls.read(CallOptions.defaults(), call -> {
            WindowObserver observer = onPage(call, call.finder(null));
            Snapshot shown = observer.look().shown();
            String url = call.lease.call((router, deadline) -> router.pages().address(observer.window(), deadline));
            return new Shown(masked(url, call.journal.redactor), shown);
        });
    }

    /** A form that is sent by GET puts what was typed, passwords too, in the query. */
    private static String masked(String url, Redactor redactor) {
        return redactor.mask(url.replaceFirst("[?#].*", "").replaceFirst("//[^/]*@", "//"));
    }

    public List<Download> downloads() {
        return calls.read(CallOptions.defaults(), call -> {
            WindowRef tab = onPage(call, call.finder(null)).window();
            Redactor redactor = call.journal.redactor;
            return call.lease.call((router, deadline) -> router.pages().downloads(tab, deadline)).stream()
                    .map(file -> new Download(redactor.mask(file.name()), file.phase(), file.bytes(), file.file()))
                    .toList();
        });
    }

    /** @param json hears the value, if the script runs to its end */
    public NativeResult evaluate(String script, CallOptions options, Consumer<String> json) {
        Require.atMost(Require.text(script, "The script"), LONGEST_SCRIPT, "The script");
        return calls.write(options, call -> {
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
                json.accept(Text.cut(call.journal.redactor.mask(value), LONGEST_RESULT));
                return Outcome.confirmed(Outcome.Transport.NATIVE);
            });
        });
    }

    private static WindowObserver onPage(CallFactory.Call call, WindowFinder finder) {
        WindowObserver observer = call.attach(finder, null);
        if (!PageBackend.isPage(observer.window())) {
            throw new Halt(ReasonCode.APP_NOT_FOUND, "The session is not on a web page. Navigate to one first.");
        }
        return observer;
    }
}
