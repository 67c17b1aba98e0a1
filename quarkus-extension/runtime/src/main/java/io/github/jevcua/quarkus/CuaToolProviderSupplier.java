package io.github.jevcua.quarkus;

import dev.langchain4j.service.tool.ToolProvider;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.runtime.JevRuntime;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.function.Supplier;

/**
 * Gives the desktop tools to the AI services that ask for them. There is no {@code ToolProvider} bean, because that
 * would reach every service.
 *
 * <pre>{@code
 * @RegisterAiService(toolProviderSupplier = CuaToolProviderSupplier.class)
 * interface Assistant { String chat(String request); }
 * }</pre>
 */
@Singleton
public final class CuaToolProviderSupplier implements Supplier<ToolProvider> {

    private final Provider<JevRuntime> runtime;

    CuaToolProviderSupplier(Provider<JevRuntime> runtime) {
        this.runtime = runtime;
    }

    @Override
    public ToolProvider get() {
        return CuaToolProvider.builder().runtime(runtime.get()).build();
    }
}
