package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.testkit.FakeControl;
import java.util.List;
import java.util.stream.Collectors;

/** Asks the gate about the fake window, with nothing sent. */
abstract class AtTheGate extends OnAFakeDesktop {
    /** The language that the window declares. */
    String language = "";

    String risksOf(Action action) {
        Snapshot snapshot = desktop.observe(desktop.windows(null).get(0), null).withLanguage(language);
        try (JevRuntime jev = host.build()) {
            return new Gate(jev.settings, List.of(), null)
                    .judge(action, snapshot, subtask("done").build()).risks().stream()
                            .sorted()
                            .map(Risk::toString)
                            .collect(Collectors.joining(" "));
        }
    }

    String risksOf(FakeControl clicked) {
        return risksOf(new Action.Click(clicked.id()));
    }

    String risksOfKey(String chord) {
        return risksOf(new Action.Press(Chord.parse(chord)));
    }
}
