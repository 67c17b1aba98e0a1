package io.github.jevcua.quarkus.internal;

import java.util.Locale;
import org.eclipse.microprofile.config.spi.Converter;

/** The usual converter reads any unknown word as false, so a misspelt {@code read-only=true} would guard nothing. */
public final class StrictBoolean implements Converter<Boolean> {
    private static final long serialVersionUID = 1;

    @Override
    public Boolean convert(String value) {
        return switch (value.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "y", "on", "1" -> true;
            case "false", "no", "n", "off", "0" -> false;
            default -> throw new IllegalArgumentException("Give true or false.");
        };
    }
}
