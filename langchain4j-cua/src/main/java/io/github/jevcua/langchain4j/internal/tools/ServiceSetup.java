package io.github.jevcua.langchain4j.internal.tools;

import dev.langchain4j.exception.ToolExecutionException;
import dev.langchain4j.observability.api.event.AiServiceCancelledEvent;
import dev.langchain4j.observability.api.listener.AiServiceCancelledListener;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.tool.ToolErrorHandlerResult;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.stream.Stream;

/** The settings that an AI service needs beside the tools themselves. */
public final class ServiceSetup {
    private ServiceSetup() {}

    public static <T> AiServices<T> builder(Class<T> type) {
        AiServices<T> service = AiServices.builder(type)
                .toolArgumentsErrorHandler((error, context) -> ToolErrorHandlerResult.text(
                        Objects.requireNonNullElse(error.getMessage(), "The arguments are wrong.")))
                .toolExecutionErrorHandler((error, context) -> {
                    throw error instanceof RuntimeException unchecked ? unchecked : new ToolExecutionException(error);
                });
        if (Stream.of(type.getMethods()).anyMatch(ServiceSetup::isAsynchronous)) {
            // On LangChain4j's pool, the calls of one reply would start in any order.
            service.executeToolsConcurrently(Runnable::run);
        }
        try {
            StopOnCancel.register(service);
        } catch (NoClassDefFoundError older) {
            // A LangChain4j without that event has no asynchronous services either.
        }
        return service;
    }

    private static boolean isAsynchronous(Method method) {
        return CompletionStage.class.isAssignableFrom(method.getReturnType())
                || Flow.Publisher.class.isAssignableFrom(method.getReturnType());
    }

    /** LangChain4j lets a running tool finish when its service is cancelled. A subtask must stop instead. */
    private static final class StopOnCancel implements AiServiceCancelledListener {
        static void register(AiServices<?> service) {
            service.registerListener(new StopOnCancel());
        }

        @Override
        public void onEvent(AiServiceCancelledEvent event) {
            Invocation.of(event.invocationContext()).cancellation.cancel();
        }
    }
}
