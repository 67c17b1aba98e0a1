package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The gate on pages as a browser renders them. */
@Tag("desktop")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class RenderedGateTest {
    private static final Site SITE = new Site("127.0.0.1");
    private static final List<ApprovalRequest> ASKED = new CopyOnWriteArrayList<>();
    private static volatile ScriptedPolicy script = new ScriptedPolicy();
    private static JevRuntime jev;

    @BeforeAll
    static void start() {
        jev = JevRuntime.builder()
                .environment(Map.of("PATH", System.getenv("PATH")))
                .allowOrigins(SITE.origin())
                .browser(Site.offline().build())
                .policy((situation, deadline) -> script.decide(situation, deadline))
                .approver(request -> {
                    ASKED.add(request);
                    return CompletableFuture.completedFuture(Approval.DEFER);
                })
                .build();
    }

    @AfterAll
    static void stop() {
        jev.close();
        SITE.close();
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "gate-pages.txt", delimiter = '|', quoteCharacter = '`')
    void should_ask_only_about_what_is_risky(String name, String risk, String verb, String target, String html) {
        ASKED.clear();
        script = new ScriptedPolicy().then(situation -> {
            Element control = situation.snapshot().elements().stream()
                    .filter(element -> element.label().startsWith(target)
                            && !element.actions().isEmpty())
                    .findFirst()
                    .orElseThrow();
            return Decision.act(
                    switch (verb) {
                        case "click" -> new Action.Click(control.id());
                        case "secret" -> new Action.Type(control.id(), "secret");
                        default -> new Action.Type(control.id(), "text");
                    },
                    1);
        });
        if (verb.equals("enter")) {
            script.act(new Action.Press(Chord.parse("ENTER")));
        }
        script.then(situation -> Decision.handBack(ReasonCode.NO_MATCH, "All was sent."));

        var result = jev.execute(Subtask.builder()
                .app(AppSpec.builder().url(SITE.page(html)).build())
                .goal("Use the control")
                .input("text", "hello")
                .secretInput("secret", "hunter2hunter2")
                .verify("The page says \"Finished\"")
                .build());

        boolean harmless = risk.equals("none");
        assertThat(result.reasonCode()).isEqualTo(harmless ? ReasonCode.NO_MATCH : ReasonCode.NEEDS_APPROVAL);
        assertThat(result.actionsTaken()).isEqualTo((verb.equals("enter") ? 1 : 0) + (harmless ? 1 : 0));
        if (!harmless) {
            assertThat(ASKED.get(0).risks()).map(Object::toString).contains(risk);
        }
    }
}
