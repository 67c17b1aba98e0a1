package io.github.jevcua.planner.forms;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Reply;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeClock;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Forms that misbehave, on a desktop in memory whose time passes only while the runtime waits. */
@Tag("slow")
class FakeFormsTest {
    private static final int RUNS = Integer.getInteger("jev.runs", 2_000);

    @Test
    void should_complete_just_when_the_app_stored_what_was_asked() {
        long complete = IntStream.range(0, RUNS)
                .parallel()
                .filter(seed -> new App(Form.of(seed, 9_000)).run())
                .count();

        assertThat(complete).as("forms that behave, and forms that do not").isBetween(RUNS / 5L, RUNS * 4L / 5);
    }

    private static final class App {

        private final Form form;
        private final FakeClock clock = new FakeClock();
        private final FakeDesktop desktop = new FakeDesktop(clock);
        private final FakeControl page = desktop.open("Shop", "Order").add(Role.DOCUMENT, "Order");
        private final List<FakeControl> fields = new ArrayList<>();
        private String customer = "";
        private List<String> sent;

        App(Form form) {
            this.form = form;
            FakeControl list = page.add(Role.LIST, "Customers");
            for (String name : form.customers()) {
                FakeControl row = list.add(Role.LIST_ITEM, "");
                row.label(name);
                row.button("Select").onClick(() -> customer = name);
            }
            form.fields().forEach(this::add);
            page.button("Save").onClick(this::save);
        }

        private void add(Form.Field field) {
            int index = fields.size();
            FakeControl control = page.field(field.label());
            fields.add(control.on(typed -> {
                Runnable format = () -> control.value(field.quirk().apply(field.typed()));
                if (field.quirk() == Form.Quirk.LATE_CENTS) {
                    desktop.reply(new Reply(true, "", false, List.of()));
                    later(100, () -> {
                        format.run();
                        if (sent == null) {
                            desktop.reply(Reply.NONE);
                        }
                    });
                } else {
                    format.run();
                }
                if (index > 0 && form.fields().get(index - 1).quirk() == Form.Quirk.WIPED_BY_NEXT) {
                    fields.get(index - 1).value("");
                }
            }));
        }

        private void save() {
            sent = Stream.concat(fields.stream().map(FakeControl::value), Stream.of(customer))
                    .toList();
            Form.Answer answer = form.answer();
            desktop.reply(new Reply(true, "", false, List.of()));
            if (answer != Form.Answer.NEVER) {
                later(form.delayMs(), () -> {
                    desktop.reply(new Reply(
                            false,
                            answer == Form.Answer.SILENT_REFUSAL ? "status 409" : "",
                            answer == Form.Answer.SILENT_REFUSAL,
                            List.of()));
                    if (!answer.role.isEmpty()) {
                        FakeControl message = page.add(Role.valueOf(answer.role.toUpperCase(Locale.ROOT)), answer.text);
                        later(answer.isBrief ? 30 : 600_000, message::remove);
                    }
                });
            }
        }

        private void later(long millis, Runnable change) {
            clock.schedule(Duration.ofMillis(millis), change);
        }

        boolean run() {
            JevRuntime.Builder host =
                    JevRuntime.builder().clock(clock).backend(desktop).allowApps("Shop");
            // Lookalike rows are the decider's to tell apart. All else must hold under one that believes anything.
            boolean isCredulous = form.seed() % 2 == 1 && form.customers().isEmpty();
            try (JevRuntime jev = (isCredulous ? host.policy(credulous()) : host.decider("local")).build()) {
                SubtaskResult result = jev.execute(form.subtask().build());
                return form.judge(result, sent);
            }
        }

        private ScriptedPolicy credulous() {
            ScriptedPolicy policy = new ScriptedPolicy();
            form.fields()
                    .forEach(field -> policy.type(field.label(), field.label().toLowerCase(Locale.ROOT)));
            return policy.click("Save").then(situation -> {
                List<Element> all = situation.snapshot().elements();
                return Decision.complete(
                        List.of(new Claim.Shown(all.get(all.size() - 1).id())), 1);
            });
        }
    }
}
