package io.github.jevcua.runtime;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.testkit.FakeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs typed steps on the fake window, with a decider that picks by a description and never acts. */
abstract class OnSteps extends OnAFakeDesktop {
    final List<Shortlist> asked = new ArrayList<>();

    /** Part of the description of the option to pick; the decider abstains if none has it. */
    String meant = "nothing at all";

    OnSteps() {
        host.policy(picker("picker", () -> meant));
    }

    DecisionPolicy picker(String name, Supplier<String> part) {
        return new DecisionPolicy() {
            @Override
            public CompletableFuture<Decision> decide(Situation situation, Deadline deadline) {
                return CompletableFuture.completedFuture(Decision.handBack(ReasonCode.NO_MATCH, "Give steps."));
            }

            @Override
            public CompletableFuture<Optional<Shortlist.Pick>> pick(Shortlist shortlist, Deadline deadline) {
                asked.add(shortlist);
                return CompletableFuture.completedFuture(shortlist.options().stream()
                        .filter(option -> option.description().contains(part.get()))
                        .findFirst()
                        .map(option -> new Shortlist.Pick(option.element().id(), 0.9)));
            }

            @Override
            public String name() {
                return name;
            }
        };
    }

    static Subtask.Builder steps(Instruction... steps) {
        return subtask("\"Done\" is shown").steps(List.of(steps));
    }

    SubtaskResult run(Instruction... steps) {
        return run(steps(steps));
    }

    FakeControl finishing(FakeControl control) {
        return control.onClick(() -> window.label("Done"));
    }

    /** A row of a list, with its name and an Edit button that records whose it is. */
    FakeControl row(FakeControl list, String name, List<String> edited) {
        FakeControl row = list.add(Role.ROW, "");
        row.add(Role.CELL, name);
        row.button("Edit").onClick(() -> {
            edited.add(name);
            window.label("Done");
        });
        return row;
    }
}
