package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Finds the option of a combo box that some text means. */
public final class ComboOptions {
    private static final int LISTED = 10;

    private ComboOptions() {}

    /**
     * By exact text, else without regard to case and spacing.
     *
     * @throws Refusal listing the options, unless exactly one enabled option fits
     */
    public static <T> T match(Element combo, List<T> all, Function<T, Element> element, String text) {
        List<T> options = all.stream()
                .filter(option -> !element.apply(option).is(State.DISABLED))
                .toList();
        for (UnaryOperator<String> form : List.<UnaryOperator<String>>of(String::strip, Text::fold)) {
            List<T> fitting = options.stream()
                    .filter(option -> form.apply(element.apply(option).name()).equals(form.apply(text)))
                    .toList();
            if (fitting.size() == 1) {
                return fitting.get(0);
            }
        }
        throw new Refusal(combo.label() + " has no single option with that text. It offers: "
                + options.stream()
                        .limit(LISTED)
                        .map(option -> Text.quote(element.apply(option).name()))
                        .collect(Collectors.joining(", "))
                + (options.size() > LISTED ? " and more." : "."));
    }
}
