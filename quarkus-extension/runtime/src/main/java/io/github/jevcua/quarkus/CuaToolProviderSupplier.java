package io.github.jevcua.quarkus;

import dev.langchain4j.service.tool.ToolProvider;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.quarkus.internal.QuarkusTools;
import jakarta.enterprise.inject.Instance;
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

    private final Provider<CuaToolProvider> tools;

    private final Instance<ToolProvider> others;

    CuaToolProviderSupplier(Provider<CuaToolProvider> tools, Instance<ToolProvider> others) {
        this.others = others;
        this.tools = tools;
    }

    @Override
    public ToolProvider get() {
        return new QuarkusTools(tools, others);
    }
}
