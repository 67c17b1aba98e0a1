package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.ActResult;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Our side: a session in native mode, so that a click has its freshness check, its gate and its settling. */
public final class OurPages implements PageDriver {
    private final Session session;
    private @Nullable Observation latest;

    public OurPages(JevRuntime jev) {
        session = jev.open(SessionOptions.builder().mode(Mode.NATIVE).build());
    }

    @Override
    public String name() {
        return "jev-cua";
    }

    @Override
    public void open(String url) {
        session.page().navigate(url, RunOptions.defaults());
    }

    @Override
    public String snapshot() {
        return show(session.observe());
    }

    @Override
    public String find(String label, String snapshot) {
        return PageDriver.firstGroup("(?m)^(\\w+) " + Pattern.quote(label), label, snapshot);
    }

    @Override
    public String clickAndSnapshot(String id) {
        ActResult result = session.act(
                Objects.requireNonNull(latest).id(), new Action.Click(new ElementId(id)), RunOptions.defaults());
        Observation next = result.next();
        if (next == null) {
            throw AlternatingTimer.spoiled("our click was refused (" + result.reason() + ")");
        }
        return show(next);
    }

    /** The fields of the {@code observe} tool's lines, for every element: that tool stops at 150, and the peers do not. */
    private String show(Observation observation) {
        latest = observation;
        StringBuilder text = new StringBuilder();
        for (Element element : observation.snapshot().elements()) {
            text.append(element.id().value()).append(' ').append(element.label());
            if (element.value() != null) {
                text.append(" = ").append(Json.write(element.text()));
            }
            element.states().forEach(state -> text.append(' ').append(word(state)));
            element.actions().forEach(action -> text.append(' ').append(word(action)));
            text.append('\n');
        }
        return text.toString();
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
