<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.maskfuse</groupId>
  <artifactId>maskfuse-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Maskfuse</name>
  <description>Selects and counts rows with fused kernels that are generated at compile time.</description>
  <!-- A placeholder, like the addresses under scm: set them before the first release. -->
  <url>https://maskfuse.dev</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The Maskfuse authors</name>
    </developer>
  </developers>

  <!-- Placeholders: the project has no public repository, and "invalid" never resolves. -->
  <scm child.scm.connection.inherit.append.path="false" child.scm.url.inherit.append.path="false">
    <connection>scm:git:https://scm.invalid/maskfuse.git</connection>
    <url>https://scm.invalid/maskfuse</url>
  </scm>

  <modules>
    <module>runtime</module>
    <module>compiler</module>
    <module>dsl</module>
    <module>arrow</module>
    <module>processor</module>
    <module>examples</module>
    <module>bench</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>

    <!-- Third-party data sets. Tests that need them are skipped where the folder is absent. -->
    <maskfuse.data>${maven.multiModuleProjectDirectory}/../shared/data</maskfuse.data>
    <!-- JUnit tags to leave out, and JVM flags for the tests; the profiles below set both. -->
    <test.excludedTags>slow,differential</test.excludedTags>
    <test.vectorFlags/>
    <test.jitFlags/>
    <!-- For quick tests that mostly run javac, in which the optimising compiler never pays. -->
    <test.javacFlags>-XX:TieredStopAtLevel=1</test.javacFlags>
    <test.moduleFlags/>
    <!-- How many JVMs share a module's test classes. One that optimises keeps two cores busy. -->
    <test.jvms>1</test.jvms>
    <!-- Whether the costly property tests run all of their seeds. -->
    <test.slow>false</test.slow>
    <!-- A dependency to hide from the tests; see the profile "other-roaring". -->
    <test.hidden>none:none</test.hidden>
    <!-- What Arrow's memory needs of the JVM. Modules that use it pass it to their tests. -->
    <arrow.flags>--add-opens=java.base/java.nio=ALL-UNNAMED</arrow.flags>
    <test.arrowFlags/>

    <arrow.version>19.0.0</arrow.version>
    <asm.version>9.11.1</asm.version>
    <auto-service.version>1.1.1</auto-service.version>
    <compile-testing.version>0.24.0</compile-testing.version>
    <google-java-format.version>1.28.0</google-java-format.version>
    <jmh.version>1.37</jmh.version>
    <kryo4.version>4.0.3</kryo4.version>
    <kryo5.version>5.7.1</kryo5.version>
    <roaring.version>1.6.30</roaring.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
      </dependency>
      <dependency>
        <groupId>dev.maskfuse</groupId>
        <artifactId>maskfuse-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.maskfuse</groupId>
        <artifactId>maskfuse-runtime</artifactId>
        <version>${project.version}</version>
        <type>test-jar</type>
        <scope>test</scope>
      </dependency>
      <dependency>
        <groupId>dev.maskfuse</groupId>
        <artifactId>maskfuse-compiler</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.maskfuse</groupId>
        <artifactId>maskfuse-dsl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.maskfuse</groupId>
        <artifactId>maskfuse-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.maskfuse</groupId>
        <artifactId>maskfuse-arrow</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.arrow</groupId>
        <artifactId>arrow-vector</artifactId>
        <version>${arrow.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.arrow</groupId>
        <artifactId>arrow-memory-unsafe</artifactId>
        <version>${arrow.version}</version>
      </dependency>
      <!-- Without it, -Xlint:classfile warns of code that names Arrow's allocators. -->
      <dependency>
        <groupId>org.checkerframework</groupId>
        <artifactId>checker-qual</artifactId>
        <version>3.53.1</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-nop</artifactId>
        <version>2.0.17</version>
      </dependency>
      <dependency>
        <groupId>org.roaringbitmap</groupId>
        <artifactId>RoaringBitmap</artifactId>
        <version>${roaring.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.lucene</groupId>
        <artifactId>lucene-core</artifactId>
        <version>9.12.3</version>
      </dependency>
      <dependency>
        <groupId>org.duckdb</groupId>
        <artifactId>duckdb_jdbc</artifactId>
        <version>2.0.0.1</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <showWarnings>true</showWarnings>
            <compilerArgs>
              <!-- Third-party annotations that no processor claims are not a fault. -->
              <arg>-Xlint:all,-processing</arg>
            </compilerArgs>
          </configuration>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.6</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <forkCount>${test.jvms}</forkCount>
            <argLine>-Xmx3g -XX:+UseParallelGC ${test.vectorFlags} ${test.jitFlags} ${test.moduleFlags} ${test.arrowFlags}</argLine>
            <excludedGroups>${test.excludedTags}</excludedGroups>
            <classpathDependencyExcludes>${test.hidden}</classpathDependencyExcludes>
            <systemPropertyVariables>
              <maskfuse.data>${maskfuse.data}</maskfuse.data>
              <maskfuse.slow>${test.slow}</maskfuse.slow>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <!-- Relocates one library into a module's jar. The module names it in three properties. -->
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
              <configuration>
                <artifactSet>
                  <includes>
                    <include>${shaded.artifact}</include>
                  </includes>
                </artifactSet>
                <relocations>
                  <relocation>
                    <pattern>${shaded.from}</pattern>
                    <shadedPattern>${shaded.to}</shadedPattern>
                  </relocation>
                </relocations>
                <filters>
                  <filter>
                    <artifact>${shaded.artifact}</artifact>
                    <excludes>
                      <exclude>META-INF/MANIFEST.MF</exclude>
                    </excludes>
                  </filter>
                  <!-- The plugin drops a module descriptor, so ours goes back in as a resource. -->
                  <filter>
                    <artifact>dev.maskfuse:${project.artifactId}</artifact>
                    <excludes>
                      <exclude>module-info.class</exclude>
                    </excludes>
                  </filter>
                </filters>
                <transformers>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                    <resource>module-info.class</resource>
                    <file>${project.build.outputDirectory}/module-info.class</file>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                    <resource>META-INF/LICENSE</resource>
                    <file>${project.basedir}/../LICENSE</file>
                  </transformer>
                </transformers>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <!-- A profile gives this execution a phase, for a script that starts its own JVM. -->
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
          <executions>
            <execution>
              <id>classpath</id>
              <phase>none</phase>
              <goals>
                <goal>build-classpath</goal>
              </goals>
              <configuration>
                <outputFile>${project.build.directory}/classpath</outputFile>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <includes>
                <include>src/*/java/**/*.java</include>
                <include>consumers/**/*.java</include>
              </includes>
              <googleJavaFormat>
                <version>${google-java-format.version}</version>
              </googleJavaFormat>
              <removeUnusedImports/>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Builds the examples and runs one; see examples/pom.xml. -->
    <profile>
      <id>demo</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>

    <!-- Builds the benchmarks and runs them; see bench/pom.xml. -->
    <profile>
      <id>bench</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>

    <!-- Adds the Spark example, whose test starts executor processes. -->
    <profile>
      <id>spark</id>
      <modules>
        <module>spark-example</module>
      </modules>
    </profile>

    <!-- Adds the sources and Javadoc jars of every published module. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <!-- A comment may describe its parameters and its result in prose. -->
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <detectOfflineLinks>false</detectOfflineLinks>
              <notimestamp>true</notimestamp>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- No release of the formatter runs on both JDK 17 and JDK 25. -->
    <profile>
      <id>newer-formatter</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <google-java-format.version>1.30.0</google-java-format.version>
      </properties>
    </profile>

    <!-- From JDK 24, Arrow's use of Unsafe and ZSTD's native library each draw a warning. -->
    <profile>
      <id>quiet-arrow</id>
      <activation>
        <jdk>[24,)</jdk>
      </activation>
      <properties>
        <arrow.flags>--add-opens=java.base/java.nio=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED</arrow.flags>
      </properties>
    </profile>

    <!-- Compiles as usual, and runs the tests on the RoaringBitmap that maskfuse.roaring names. -->
    <profile>
      <id>other-roaring</id>
      <activation>
        <property>
          <name>maskfuse.roaring</name>
        </property>
      </activation>
      <properties>
        <test.hidden>org.roaringbitmap:RoaringBitmap</test.hidden>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>org.roaringbitmap</groupId>
                  <artifactId>RoaringBitmap</artifactId>
                  <version>${maskfuse.roaring}</version>
                </dependency>
              </additionalClasspathDependencies>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Adds the tests tagged "slow", and the other seeds of the costly ones. -->
    <profile>
      <id>slow</id>
      <properties>
        <test.excludedTags>differential</test.excludedTags>
        <test.slow>true</test.slow>
        <test.javacFlags/>
      </properties>
    </profile>

    <!-- For .ci/differential: generated kernels reach the optimising compiler after 50 calls. -->
    <profile>
      <id>differential</id>
      <properties>
        <test.excludedTags>slow</test.excludedTags>
        <test.javacFlags/>
        <test.jitFlags>-XX:CompileCommand=quiet -XX:CompileCommand=CompileThresholdScaling,test.ProgramsKernels*::*,0.01 -XX:CompileCommand=BackgroundCompilation,test.ProgramsKernels*::*,false -XX:CompileCommand=CompileThresholdScaling,dev.maskfuse.dsl.cache.Kernel*::*,0.01 -XX:CompileCommand=BackgroundCompilation,dev.maskfuse.dsl.cache.Kernel*::*,false</test.jitFlags>
      </properties>
    </profile>

    <!-- Writes the class paths for .ci/mutation. -->
    <profile>
      <id>mutation</id>
      <dependencies>
        <dependency>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-command-line</artifactId>
          <version>1.30.2</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-junit5-plugin</artifactId>
          <version>1.2.3</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.junit.platform</groupId>
          <artifactId>junit-platform-launcher</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>classpath</id>
                <phase>package</phase>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Runs the tests with the vector module, whose flag must stay harmless. -->
    <profile>
      <id>vector</id>
      <properties>
        <test.vectorFlags>--add-modules jdk.incubator.vector</test.vectorFlags>
      </properties>
    </profile>

    <!-- Spotless and Error Prone on all code, NullAway on the source. -->
    <profile>
      <id>lint</id>
      <properties>
        <errorprone.flags>-Xplugin:ErrorProne -XepExcludedPaths:.*/jmh_generated/.* -XepOpt:NullAway:OnlyNullMarked=true</errorprone.flags>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
