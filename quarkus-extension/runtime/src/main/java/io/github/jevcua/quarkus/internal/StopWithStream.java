package io.github.jevcua.quarkus.internal;

import dev.langchain4j.invocation.LangChain4jManaged;
import io.github.jevcua.runtime.Cancellation;
import io.smallrye.mutiny.Multi;
import jakarta.annotation.Priority;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InterceptorBinding;
import jakarta.interceptor.InvocationContext;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** quarkus-langchain4j lets a tool that is running finish after its stream is cancelled. A subtask must stop instead. */
@Interceptor
@StopWithStream.Binding
@Priority(Interceptor.Priority.PLATFORM_AFTER)
public final class StopWithStream {

    /** The build puts this on each streaming method of an AI service. */
    @InterceptorBinding
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE, ElementType.METHOD})
    public @interface Binding {}

    /** Travels to the tool in the invocation's context, on whichever thread that runs. */
    record Signal(Cancellation cancellation) implements LangChain4jManaged {}

    @AroundInvoke
    Object intercept(InvocationContext call) throws Exception {
        Signal signal = new Signal(new Cancellation());
        Map<Class<? extends LangChain4jManaged>, LangChain4jManaged> outer = LangChain4jManaged.current();
        Map<Class<? extends LangChain4jManaged>, LangChain4jManaged> managed =
                new HashMap<>(Objects.requireNonNullElse(outer, Map.of()));
        managed.put(Signal.class, signal);
        LangChain4jManaged.setCurrent(managed);
        try {
            return ((Multi<?>) call.proceed()).onCancellation().invoke(signal.cancellation::cancel);
        } finally {
            if (outer == null) {
                LangChain4jManaged.removeCurrent();
            } else {
                LangChain4jManaged.setCurrent(outer);
            }
        }
    }
}
