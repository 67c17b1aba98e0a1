package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.testkit.FakeControl;
import java.util.stream.Collectors;

/** Asks the gate about the fake window, with nothing sent. */
public abstract class AtTheGate extends OnAFakeDesktop {
    /** The language that the window declares. */
    String language = "";

    public String risksOf(Action action) {
        Snapshot snapshot = desktop.observe(desktop.windows(null).get(0), null).withLanguage(language);
        try (JevRuntime jev = host.build()) {
            return jev
                    .calls
                    .newCall(
                            jev.open(SessionOptions.defaults()).state,
                            RunOptions.defaults().call,
                            new TickFilter(),
                            "trace",
                            "none")
                    .gate()
                    .judge(action, snapshot, subtask("done").build())
                    .risks()
                    .stream()
                    .sorted()
                    .map(Risk::toString)
                    .collect(Collectors.joining(" "));
        }
    }

    String risksOf(FakeControl clicked) {
        return risksOf(new Action.Click(clicked.id()));
    }

    public String risksOfKey(String chord) {
        return risksOf(new Action.Press(Chord.parse(chord)));
    }
}
