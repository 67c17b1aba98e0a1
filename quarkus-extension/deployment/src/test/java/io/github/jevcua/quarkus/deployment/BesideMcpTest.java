package io.github.jevcua.quarkus.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import dev.langchain4j.agent.tool.ReturnBehavior;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.mcp.McpToolProvider;
import dev.langchain4j.mcp.client.DefaultMcpClient;
import dev.langchain4j.mcp.client.McpClient;
import dev.langchain4j.mcp.client.transport.http.StreamableHttpMcpTransport;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.TokenUsage;
import dev.langchain4j.service.UserMessage;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.quarkus.CuaToolProviderSupplier;
import io.quarkiverse.langchain4j.RegisterAiService;
import io.quarkus.test.QuarkusUnitTest;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class BesideMcpTest {

    @RegisterExtension
    static final QuarkusUnitTest APP = new QuarkusUnitTest()
            .withApplicationRoot(jar -> jar.addClasses(Mcp.class, ToolLister.class, Desk.class, Forecaster.class));

    @ApplicationScoped
    @RegisterAiService(
            chatLanguageModelSupplier = ToolLister.class,
            toolProviderSupplier = CuaToolProviderSupplier.class)
    public interface Desk {
        String chat(@UserMessage String request);
    }

    @ApplicationScoped
    @RegisterAiService(chatLanguageModelSupplier = ToolLister.class)
    public interface Forecaster {

        String chat(@UserMessage String request);
    }

    @Inject
    Desk desk;

    @Inject
    Forecaster forecaster;

    @Inject
    CuaToolProviderSupplier supplier;

    @Test
    void should_give_the_desktop_to_one_service_and_leave_both_their_mcp_tools() {
        assertThat(desk.chat("tools?")).isEqualTo("[executeSubtask, forecast, listApps, observe]");
        assertThat(forecaster.chat("tools?")).isEqualTo("[forecast]");
    }

    @Test
    void should_keep_how_the_applications_tools_return() {
        ToolProviderRequest request = new ToolProviderRequest("m", dev.langchain4j.data.message.UserMessage.from("Hi"));

        assertThat(supplier.get().provideTools(request).aiServiceTools())
                .filteredOn(tool -> tool.returnBehavior() == ReturnBehavior.IMMEDIATE)
                .extracting(tool -> tool.name())
                .containsExactly("forecast");
    }

    /** An MCP client as a ToolProvider bean, which is how every service gets its tools. */
    @Singleton
    public static class Mcp {
        private final HttpServer server = weatherServer();
        private final McpClient client = DefaultMcpClient.builder()
                .transport(StreamableHttpMcpTransport.builder()
                        .url("http://127.0.0.1:" + server.getAddress().getPort() + "/mcp")
                        .build())
                .build();

        @Produces
        @Singleton
        ToolProvider tools() {
            ToolProvider mcp = McpToolProvider.builder().mcpClients(client).build();
            return request -> new ToolProviderResult(mcp.provideTools(request).aiServiceTools().stream()
                    .map(tool -> tool.toBuilder()
                            .returnBehavior(ReturnBehavior.IMMEDIATE)
                            .build())
                    .toList());
        }

        @PreDestroy
        void close() throws Exception {
            client.close();
            server.stop(0);
        }
    }

    public static class ToolLister implements Supplier<ChatModel> {
        @Override
        public ChatModel get() {
            return new ChatModel() {
                @Override
                public ChatResponse doChat(ChatRequest request) {
                    String names = request.toolSpecifications().stream()
                            .map(ToolSpecification::name)
                            .sorted()
                            .toList()
                            .toString();
                    return ChatResponse.builder()
                            .aiMessage(AiMessage.from(names))
                            .tokenUsage(new TokenUsage(0, 0))
                            .build();
                }
            };
        }
    }

    /** One result serves both `initialize` and `tools/list`. */
    static HttpServer weatherServer() {
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            server.createContext("/", exchange -> {
                try (exchange) {
                    JsonNode id = new ObjectMapper()
                            .readTree(exchange.getRequestBody())
                            .path("id");
                    byte[] reply = """
                            {"jsonrpc":"2.0","id":%s,"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"w","version":"1"},\
                            "tools":[{"name":"forecast","inputSchema":{"type":"object"}}]}}""".formatted(id).getBytes(StandardCharsets.UTF_8);
                    exchange.getResponseHeaders().set("Content-Type", "application/json");
                    exchange.sendResponseHeaders(
                            id.isMissingNode() ? 202 : 200, id.isMissingNode() ? -1 : reply.length);
                    if (!id.isMissingNode()) {
                        exchange.getResponseBody().write(reply);
                    }
                }
            });
            server.start();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
