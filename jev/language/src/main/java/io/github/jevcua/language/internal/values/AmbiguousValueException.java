package io.github.jevcua.language.internal.values;

/** A date or a number can be read in two ways, and nothing says which is meant. */
public final class AmbiguousValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    AmbiguousValueException(String message) {
        super(message);
    }
}
