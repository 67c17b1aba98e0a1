package io.github.jevcua.temporal.internal;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.fleet.Fleet;
import io.grpc.StatusRuntimeException;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.File;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Connects by the variables that Temporal's own tools read. */
public final class TemporalConnector implements Fleet.Connector {
    private static final Duration TO_CONNECT = Duration.ofSeconds(10);
    private static final String CERTIFICATE = "TEMPORAL_TLS_CLIENT_CERT_PATH";
    private static final String KEY = "TEMPORAL_TLS_CLIENT_KEY_PATH";
    private static final String AUTHORITY = "TEMPORAL_TLS_SERVER_CA_CERT_PATH";

    @Override
    public Fleet connect(String given, Map<String, String> variables) {
        Settings settings = new Settings(variables);
        String address = given.strip();
        if (!address.matches("(?:[\\w.-]+|\\[[0-9a-fA-F:]+]):\\d{1,5}")) {
            throw new IllegalArgumentException(
                    "Temporal's address is " + Text.quote(address) + ". Give HOST:PORT, such as 127.0.0.1:7233.");
        }
        String queue = settings.matching("JEV_TASK_QUEUE", "[\\w.-]{1,100}", "letters, digits and dashes")
                .orElse("jev");
        int lease = Integer.parseInt(settings.matching("JEV_LEASE_SECONDS", "[3-9]|[1-9]\\d{1,2}", "3 to 999")
                .orElse("15"));
        String namespace = settings.get("TEMPORAL_NAMESPACE").orElse("default");
        WorkflowServiceStubs service = WorkflowServiceStubs.newServiceStubs(options(address, settings));
        try {
            service.blockingStub()
                    .withDeadlineAfter(TO_CONNECT.toSeconds(), TimeUnit.SECONDS)
                    .describeNamespace(DescribeNamespaceRequest.newBuilder()
                            .setNamespace(namespace)
                            .build());
        } catch (StatusRuntimeException e) {
            service.shutdownNow();
            throw TemporalFleet.unreachable(address, e);
        }
        return new TemporalFleet(
                WorkflowClient.newInstance(
                        service,
                        WorkflowClientOptions.newBuilder()
                                .setNamespace(namespace)
                                .build()),
                queue,
                lease);
    }

    private static WorkflowServiceStubsOptions options(String address, Settings settings) {
        WorkflowServiceStubsOptions.Builder options =
                WorkflowServiceStubsOptions.newBuilder().setTarget(address);
        Optional<String> apiKey = settings.get("TEMPORAL_API_KEY");
        apiKey.ifPresent(key -> options.addApiKey(() -> key));
        boolean tls = settings.matching("TEMPORAL_TLS", "(?i)true|false", "true or false")
                .map(Boolean::parseBoolean)
                .orElseGet(() -> apiKey.isPresent()
                        || Stream.of(CERTIFICATE, KEY, AUTHORITY)
                                .anyMatch(name -> settings.get(name).isPresent()));
        options.setEnableHttps(tls);
        if (tls) {
            try {
                SslContextBuilder context = GrpcSslContexts.forClient();
                settings.get(AUTHORITY).map(File::new).ifPresent(context::trustManager);
                if (settings.get(CERTIFICATE).or(() -> settings.get(KEY)).isPresent()) {
                    context.keyManager(
                            new File(settings.get(CERTIFICATE).orElse("")),
                            new File(settings.get(KEY).orElse("")));
                }
                options.setSslContext(context.build());
            } catch (SSLException | IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "The files of TEMPORAL_TLS_* cannot be used. Give PEM files: a certificate with its PKCS #8 key, or an authority.",
                        e);
            }
            settings.get("TEMPORAL_TLS_SERVER_NAME")
                    .ifPresent(name -> options.setChannelInitializer(channel -> channel.overrideAuthority(name)));
        }
        return options.build();
    }

    private record Settings(Map<String, String> variables) {
        Optional<String> get(String name) {
            return Optional.ofNullable(Text.stripToNull(variables.get(name)));
        }

        Optional<String> matching(String name, String form, String wanted) {
            if (get(name).filter(value -> !value.matches(form)).isPresent()) {
                throw new IllegalArgumentException(
                        name + " is " + Text.quote(get(name).orElse("")) + ". Give " + wanted + ".");
            }
            return get(name);
        }
    }
}
