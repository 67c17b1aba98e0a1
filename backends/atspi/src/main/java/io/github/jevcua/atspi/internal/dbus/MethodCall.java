package io.github.jevcua.atspi.internal.dbus;

import java.util.List;

/**
 * A D-Bus method and its arguments. An argument is a String, Integer or Double, or one of the wrappers here.
 *
 * @param property the member is a property to get, so the reply is a variant
 */
public record MethodCall(String type, String member, List<Object> arguments, boolean property) {
    private static final String PROPERTIES = "org.freedesktop.DBus.Properties";

    public record Unsigned(int value) {}

    public record ObjectPath(String value) {}

    /** A dictionary of variants. */
    public record Options(List<Option> entries) {
        public static Options of(Option... entries) {
            return new Options(List.of(entries));
        }
    }

    /** @param value of any type that an argument may have */
    public record Option(String name, Object value) {}

    record Variant(double value) {}

    public static MethodCall method(String type, String member, Object... arguments) {
        return new MethodCall(type, member, List.of(arguments), false);
    }

    public static MethodCall get(String type, String property) {
        return new MethodCall(PROPERTIES, "Get", List.of(type, property), true);
    }

    static MethodCall getAll(String type) {
        return method(PROPERTIES, "GetAll", type);
    }

    static MethodCall set(String type, String property, double value) {
        return method(PROPERTIES, "Set", type, property, new Variant(value));
    }

    /** Leaves out the arguments, which may hold a secret. */
    @Override
    public String toString() {
        return type + "." + member;
    }
}
