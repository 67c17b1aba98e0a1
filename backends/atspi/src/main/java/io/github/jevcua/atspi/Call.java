package io.github.jevcua.atspi;

import java.util.List;

/**
 * A D-Bus method and its arguments. An argument is a String, Integer or Double, or one of the wrappers here.
 *
 * @param property the member is a property to get, so the reply is a variant
 */
record Call(String type, String member, List<Object> arguments, boolean property) {
    private static final String PROPERTIES = "org.freedesktop.DBus.Properties";

    record Unsigned(int value) {}

    record Variant(double value) {}

    static Call method(String type, String member, Object... arguments) {
        return new Call(type, member, List.of(arguments), false);
    }

    static Call get(String type, String property) {
        return new Call(PROPERTIES, "Get", List.of(type, property), true);
    }

    static Call getAll(String type) {
        return method(PROPERTIES, "GetAll", type);
    }

    static Call set(String type, String property, double value) {
        return method(PROPERTIES, "Set", type, property, new Variant(value));
    }

    /** Leaves out the arguments, which may hold a secret. */
    @Override
    public String toString() {
        return type + "." + member;
    }
}
