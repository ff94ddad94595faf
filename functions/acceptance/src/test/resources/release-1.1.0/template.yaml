AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Gridmate turns grid files in S3 into winning strategies.

Parameters:
  Architecture:
    Description: The functions' processor. arm64 costs a fifth less.
    Type: String
    AllowedValues: [arm64, x86_64]
    Default: arm64
  MemorySize:
    Description: Megabytes for each function. It sets the largest board; 1769 is one whole core.
    Type: Number
    MinValue: 512
    MaxValue: 10240
    Default: 1769
  SnapStart:
    Description: Whether the functions start from a snapshot. Set it to false in a region without SnapStart.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "true"
  UploadConcurrency:
    Description: The most workers that analyze uploads at once.
    Type: Number
    MinValue: 2
    MaxValue: 1000
    Default: 50
  BulkConcurrency:
    Description: The most workers that one bulk job uses at once.
    Type: Number
    MinValue: 1
    MaxValue: 1000
    Default: 50
  FreeSymbols:
    Description: The symbols of free cells in uploads that state none. Empty for the usual ones.
    Type: String
    MaxLength: 64
    Default: ""
  TrapSymbols:
    Description: The symbols of traps in uploads that state none. Empty for the usual ones.
    Type: String
    MaxLength: 64
    Default: ""
  IncludeKeys:
    Description: Globs, separated by spaces. Only the keys that match one are analyzed. Empty for all keys.
    Type: String
    Default: ""
  ExcludeKeys:
    Description: Globs, separated by spaces. The keys that match one are passed over.
    Type: String
    Default: ""
  SourceBuckets:
    Description: Names of other buckets that the functions may read, separated by commas.
    Type: CommaDelimitedList
    AllowedPattern: "[a-z0-9.-]*"
    Default: ""
  OutputBuckets:
    Description: Names of other buckets that bulk jobs may write to, separated by commas.
    Type: CommaDelimitedList
    AllowedPattern: "[a-z0-9.-]*"
    Default: ""
  KmsKeyArn:
    Description: A customer-managed key for the buckets, queues and logs. Empty for AWS's own keys.
    Type: String
    AllowedPattern: "(arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]{12}:key/.+)?"
    Default: ""
  EventBusName:
    Description: The existing EventBridge bus that gets an event after each file.
    Type: String
    AllowedPattern: "[A-Za-z0-9._-]{1,100}"
    Default: default
  AlarmTopicArn:
    Description: An SNS topic that the alarms notify. Empty for none.
    Type: String
    AllowedPattern: "(arn:[a-z-]+:sns:.+)?"
    Default: ""
  LogRetentionDays:
    Description: How long logs are kept.
    Type: Number
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 731, 1827, 3653]
    Default: 30
  Dashboard:
    Description: Whether to make a CloudWatch dashboard for the stack.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"
  HttpApi:
    Description: Whether to serve the HTTP routes on a function URL, for callers who sign with IAM.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"
  HttpOrigins:
    Description: The origins whose pages may call the HTTP routes, such as https://example.com, separated by commas.
    Type: CommaDelimitedList
    AllowedPattern: "(https?://[A-Za-z0-9.-]+(:[0-9]+)?)?"
    Default: ""
  HttpConcurrency:
    Description: The most HTTP requests at once, reserved from the account's quota. With 0, none are reserved.
    Type: Number
    MinValue: 0
    MaxValue: 1000
    Default: 0

Conditions:
  HasSnapStart: !Equals [!Ref SnapStart, "true"]
  HasDashboard: !Equals [!Ref Dashboard, "true"]
  HasHttpApi: !Equals [!Ref HttpApi, "true"]
  HasHttpOrigins: !And [!Condition HasHttpApi, !Not [!Equals [!Join ["", !Ref HttpOrigins], ""]]]
  HasHttpConcurrency: !Not [!Equals [!Ref HttpConcurrency, "0"]]
  HasKey: !Not [!Equals [!Ref KmsKeyArn, ""]]
  HasAlarmTopic: !Not [!Equals [!Ref AlarmTopicArn, ""]]
  HasSourceBuckets: !Not [!Equals [!Join ["", !Ref SourceBuckets], ""]]
  HasOutputBuckets: !Not [!Equals [!Join ["", !Ref OutputBuckets], ""]]

Globals:
  Function:
    CodeUri: .
    Runtime: java25
    Architectures: [!Ref Architecture]
    MemorySize: !Ref MemorySize
    # SnapStart serves only published versions, so everything calls this alias.
    AutoPublishAlias: live
    # Taking the snapshot starts the function, which checks its settings. So a wrong one fails the deployment.
    SnapStart:
      ApplyOn: !If [HasSnapStart, PublishedVersions, None]
    Environment:
      Variables:
        BOARDS_BUCKET: !Ref BoardsBucket
        RESULTS_BUCKET: !Ref ResultsBucket
        EVENT_BUS: !Ref EventBusName
        FREE_SYMBOLS: !Ref FreeSymbols
        TRAP_SYMBOLS: !Ref TrapSymbols
        INCLUDE_KEYS: !Ref IncludeKeys
        EXCLUDE_KEYS: !Ref ExcludeKeys

Resources:
  # The buckets outlive the stack. Their names are generated, so they never block a new one.

  BoardsBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    DependsOn: UploadQueuePolicy
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - !If
            - HasKey
            - BucketKeyEnabled: true
              ServerSideEncryptionByDefault: {SSEAlgorithm: "aws:kms", KMSMasterKeyID: !Ref KmsKeyArn}
            - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - Status: Enabled
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 7}
      CorsConfiguration: !If
        - HasHttpOrigins
        - CorsRules: [{AllowedOrigins: !Ref HttpOrigins, AllowedMethods: [PUT], AllowedHeaders: ["*"]}]
        - !Ref AWS::NoValue
      NotificationConfiguration:
        QueueConfigurations:
          - Event: s3:ObjectCreated:*
            Queue: !GetAtt UploadQueue.Arn

  BoardsBucketPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref BoardsBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt BoardsBucket.Arn, !Sub "${BoardsBucket.Arn}/*"]
            Condition:
              Bool: {aws:SecureTransport: "false"}
          - Sid: ReservedForOtherBucketsResults
            Effect: Deny
            Principal: "*"
            Action: s3:PutObject
            Resource: !Sub ${BoardsBucket.Arn}/_buckets/*

  ResultsBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - !If
            - HasKey
            - BucketKeyEnabled: true
              ServerSideEncryptionByDefault: {SSEAlgorithm: "aws:kms", KMSMasterKeyID: !Ref KmsKeyArn}
            - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          # A killed worker leaves its parts behind.
          - Status: Enabled
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}
          # The working files of bulk jobs.
          - Status: Enabled
            Prefix: _buckets/_jobs/
            ExpirationInDays: 30
      CorsConfiguration: !If
        - HasHttpOrigins
        - CorsRules: [{AllowedOrigins: !Ref HttpOrigins, AllowedMethods: [GET]}]
        - !Ref AWS::NoValue

  ResultsBucketPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref ResultsBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt ResultsBucket.Arn, !Sub "${ResultsBucket.Arn}/*"]
            Condition:
              Bool: {aws:SecureTransport: "false"}

  # Uploads: bucket -> queue -> function -> result and event.

  UploadQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      # Six times the function's timeout, as AWS advises.
      VisibilityTimeout: 1800
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn
        maxReceiveCount: 5
      KmsMasterKeyId: !If [HasKey, !Ref KmsKeyArn, !Ref AWS::NoValue]
      SqsManagedSseEnabled: !If [HasKey, !Ref AWS::NoValue, true]

  DeadLetterQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      KmsMasterKeyId: !If [HasKey, !Ref KmsKeyArn, !Ref AWS::NoValue]
      SqsManagedSseEnabled: !If [HasKey, !Ref AWS::NoValue, true]

  UploadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref UploadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          # Naming the bucket here would be a cycle. The function's role decides what is read.
          - Sid: ThisAccountsBuckets
            Effect: Allow
            Principal: {Service: s3.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt UploadQueue.Arn
            Condition:
              StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}
          - Sid: ThisAccountsTopicsAndRules
            Effect: Allow
            Principal: {Service: [sns.amazonaws.com, events.amazonaws.com]}
            Action: sqs:SendMessage
            Resource: !GetAtt UploadQueue.Arn
            Condition:
              ArnLike:
                aws:SourceArn:
                  - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:*
                  - !Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:rule/*

  # EventBridge accepts and drops events for a bus that does not exist, but it refuses a rule there.
  EventBusCheck:
    Type: AWS::Events::Rule
    Properties:
      Description: Does nothing. It makes Gridmate's deployment fail if this bus does not exist.
      EventBusName: !Ref EventBusName
      EventPattern: {source: [gridmate]}
      State: DISABLED

  AnalyzeFunction:
    Type: AWS::Serverless::Function
    DependsOn: EventBusCheck
    Metadata:
      BuildMethod: makefile
    Properties:
      Description: Writes the winning strategies for each uploaded file.
      Handler: io.gridmate.lambda.AnalyzeHandler
      Role: !GetAtt AnalyzeRole.Arn
      Timeout: 300
      # SAM publishes no version when only a parameter changes, but a new description forces one.
      VersionDescription: !Sub ${Architecture} ${MemorySize} ${SnapStart} ${FreeSymbols}|${TrapSymbols}|${IncludeKeys}|${ExcludeKeys}|${EventBusName}
      AutoPublishAliasAllProperties: true
      # For asynchronous invocations, which bypass the queue. The message is the event as it came.
      DeadLetterQueue:
        Type: SQS
        TargetArn: !GetAtt DeadLetterQueue.Arn
      LoggingConfig:
        LogFormat: JSON
        LogGroup: !Ref AnalyzeLogs
      Events:
        Uploads:
          Type: SQS
          Properties:
            Queue: !GetAtt UploadQueue.Arn
            BatchSize: 10
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig:
              MaximumConcurrency: !Ref UploadConcurrency

  AnalyzeLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays
      KmsKeyId: !If [HasKey, !Ref KmsKeyArn, !Ref AWS::NoValue]

  AnalyzeRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      ManagedPolicyArns: [!Ref AnalysisPolicy]
      Policies:
        - PolicyName: AnalyzeUploads
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt UploadQueue.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt UploadQueue.Arn, !GetAtt DeadLetterQueue.Arn]
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt AnalyzeLogs.Arn

  AnalysisPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: What both functions do. They read boards, write results and announce them.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          # Without ListBucket, S3 answers 403 for a deleted object instead of 404.
          - Effect: Allow
            Action: [s3:ListBucket, s3:GetObject]
            Resource: [!GetAtt BoardsBucket.Arn, !Sub "${BoardsBucket.Arn}/*"]
          # Join takes only a literal separator, hence the wildcard for the partition.
          - !If
            - HasSourceBuckets
            - Effect: Allow
              Action: [s3:ListBucket, s3:GetObject]
              Resource: !Split
                - ","
                - !Sub
                  - arn:*:s3:::${Buckets},arn:*:s3:::${Objects}/*
                  - Buckets: !Join [",arn:*:s3:::", !Ref SourceBuckets]
                    Objects: !Join ["/*,arn:*:s3:::", !Ref SourceBuckets]
            - !Ref AWS::NoValue
          - Effect: Allow
            Action:
              - s3:ListBucket
              - s3:GetObject
              - s3:PutObject
              - s3:ListBucketMultipartUploads
              - s3:AbortMultipartUpload
            Resource: [!GetAtt ResultsBucket.Arn, !Sub "${ResultsBucket.Arn}/*"]
          - Effect: Allow
            Action: events:PutEvents
            Resource: !Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:event-bus/${EventBusName}
          - !If
            - HasKey
            - Effect: Allow
              Action: [kms:Decrypt, kms:GenerateDataKey]
              Resource: !Ref KmsKeyArn
            - !Ref AWS::NoValue

  DeadLetterAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Some uploads have no result. The function's log says why; fix that and redrive them.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadLetterQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: ignore
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  QueueAgeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An upload has waited over an hour. Run gridmate doctor, or raise UploadConcurrency.
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt UploadQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 3600
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  # Bulk jobs: plan -> map over shards -> summarize.

  BulkStateMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      DefinitionUri: infra/bulk.asl.json
      DefinitionSubstitutions:
        BulkFunctionArn: !Sub ${BulkFunction.Arn}:live
        # LocalStack substitutes only text, which Join makes of the number.
        BulkConcurrency: !Join ["", [!Ref BulkConcurrency]]
        Partition: !Ref AWS::Partition
        ResultsBucket: !Ref ResultsBucket
      Role: !GetAtt BulkStateMachineRole.Arn

  BulkStateMachineRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: states.amazonaws.com}
            Action: sts:AssumeRole
            Condition:
              StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}

  # Apart from the role, because it names the state machine that names the role.
  BulkStateMachinePolicy:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: RunBulkJobs
      Roles: [!Ref BulkStateMachineRole]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: lambda:InvokeFunction
            Resource: !Sub ${BulkFunction.Arn}:live
          - Effect: Allow
            Action: [s3:GetObject, s3:PutObject, s3:ListMultipartUploadParts, s3:AbortMultipartUpload]
            Resource: !Sub ${ResultsBucket.Arn}/_buckets/_jobs/*
          - !If
            - HasKey
            - Effect: Allow
              Action: [kms:Decrypt, kms:Encrypt, kms:GenerateDataKey]
              Resource: !Ref KmsKeyArn
            - !Ref AWS::NoValue
          # A distributed map runs its shards as executions of this same state machine.
          - Effect: Allow
            Action: states:StartExecution
            Resource: !Ref BulkStateMachine
          - Effect: Allow
            Action: [states:DescribeExecution, states:StopExecution, states:RedriveExecution]
            Resource:
              - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${BulkStateMachine.Name}:*
              - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${BulkStateMachine.Name}/*

  BulkFunction:
    Type: AWS::Serverless::Function
    DependsOn: EventBusCheck
    Metadata:
      BuildMethod: makefile
    Properties:
      Description: Runs the steps of a bulk job.
      Handler: io.gridmate.lambda.BulkHandler
      Role: !GetAtt BulkRole.Arn
      Timeout: 900
      VersionDescription: !Sub ${Architecture} ${MemorySize} ${SnapStart} ${FreeSymbols}|${TrapSymbols}|${IncludeKeys}|${ExcludeKeys}|${EventBusName}
      AutoPublishAliasAllProperties: true
      LoggingConfig:
        LogFormat: JSON
        LogGroup: !Ref BulkLogs

  BulkLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays
      KmsKeyId: !If [HasKey, !Ref KmsKeyArn, !Ref AWS::NoValue]

  BulkRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      ManagedPolicyArns: [!Ref AnalysisPolicy]
      Policies:
        - PolicyName: RunBulkSteps
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - !If
                - HasOutputBuckets
                - Effect: Allow
                  Action: [s3:ListBucket, s3:GetObject, s3:PutObject, s3:AbortMultipartUpload]
                  Resource: !Split
                    - ","
                    - !Sub
                      - arn:*:s3:::${Buckets},arn:*:s3:::${Objects}/*
                      - Buckets: !Join [",arn:*:s3:::", !Ref OutputBuckets]
                        Objects: !Join ["/*,arn:*:s3:::", !Ref OutputBuckets]
                - !Ref AWS::NoValue
              # A job that prunes may delete results, and nothing else.
              - Effect: Allow
                Action: s3:DeleteObject
                Resource: !Sub ${ResultsBucket.Arn}/*.strategy.jsonl
              - !If
                - HasOutputBuckets
                - Effect: Allow
                  Action: s3:DeleteObject
                  Resource: !Split
                    - ","
                    - !Sub
                      - arn:*:s3:::${Results}/*.strategy.jsonl
                      - Results: !Join ["/*.strategy.jsonl,arn:*:s3:::", !Ref OutputBuckets]
                - !Ref AWS::NoValue
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt BulkLogs.Arn

  # The HTTP routes, on a function URL.

  HttpFunction:
    Type: AWS::Serverless::Function
    Condition: HasHttpApi
    Metadata:
      BuildMethod: makefile
    Properties:
      Description: Answers the HTTP routes.
      Handler: io.gridmate.lambda.HttpHandler
      Role: !GetAtt HttpRole.Arn
      Timeout: 60
      ReservedConcurrentExecutions: !If [HasHttpConcurrency, !Ref HttpConcurrency, !Ref AWS::NoValue]
      VersionDescription: !Sub ${Architecture} ${MemorySize} ${SnapStart} ${FreeSymbols}|${TrapSymbols}|${IncludeKeys}|${ExcludeKeys}|${EventBusName}
      AutoPublishAliasAllProperties: true
      LoggingConfig:
        LogFormat: JSON
        LogGroup: !Ref HttpLogs
      FunctionUrlConfig:
        AuthType: AWS_IAM
        Cors: !If
          - HasHttpOrigins
          - AllowOrigins: !Ref HttpOrigins
            AllowMethods: [GET, POST]
            AllowHeaders: [accept, authorization, content-type, x-amz-content-sha256, x-amz-date, x-amz-security-token]
            ExposeHeaders: [retry-after]
          - !Ref AWS::NoValue

  HttpLogs:
    Type: AWS::Logs::LogGroup
    Condition: HasHttpApi
    Properties:
      RetentionInDays: !Ref LogRetentionDays
      KmsKeyId: !If [HasKey, !Ref KmsKeyArn, !Ref AWS::NoValue]

  # A presigned URL acts with this role's rights, so the role bounds what the function can sign.
  HttpRole:
    Type: AWS::IAM::Role
    Condition: HasHttpApi
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: AnswerRequests
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [s3:ListBucket, s3:GetObject, s3:PutObject]
                Resource: [!GetAtt BoardsBucket.Arn, !Sub "${BoardsBucket.Arn}/*"]
              - Effect: Deny
                Action: s3:PutObject
                Resource: !Sub ${BoardsBucket.Arn}/_buckets/*
              - Effect: Allow
                Action: [s3:ListBucket, s3:GetObject]
                Resource: [!GetAtt ResultsBucket.Arn, !Sub "${ResultsBucket.Arn}/*"]
              - !If
                - HasKey
                - Effect: Allow
                  Action: [kms:Decrypt, kms:GenerateDataKey]
                  Resource: !Ref KmsKeyArn
                - !Ref AWS::NoValue
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt HttpLogs.Arn

  StackDashboard:
    Type: AWS::CloudWatch::Dashboard
    Condition: HasDashboard
    Properties:
      # Dashboards are global, so the same stack in two regions needs two names.
      DashboardName: !Sub ${AWS::StackName}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Uploaded files", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["Gridmate", "FilesAnalyzed", "FunctionName", "${AnalyzeFunction}"],
              ["Gridmate", "FilesUnchanged", "FunctionName", "${AnalyzeFunction}"],
              ["Gridmate", "FilesPassedOver", "FunctionName", "${AnalyzeFunction}"],
              ["Gridmate", "FilesFailed", "FunctionName", "${AnalyzeFunction}"],
              ["Gridmate", "FilesHandedBack", "FunctionName", "${AnalyzeFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Uploaded boards", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["Gridmate", "BoardsFirst", "FunctionName", "${AnalyzeFunction}"],
              ["Gridmate", "BoardsSecond", "FunctionName", "${AnalyzeFunction}"],
              ["Gridmate", "BoardsRejected", "FunctionName", "${AnalyzeFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Files in jobs", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["Gridmate", "FilesAnalyzed", "FunctionName", "${BulkFunction}"],
              ["Gridmate", "FilesUnchanged", "FunctionName", "${BulkFunction}"],
              ["Gridmate", "FilesFailed", "FunctionName", "${BulkFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Waiting uploads and dead letters", "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
              ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${UploadQueue.QueueName}"],
              ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${DeadLetterQueue.QueueName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Seconds that the oldest upload has waited", "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
              ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${UploadQueue.QueueName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Jobs", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["AWS/States", "ExecutionsSucceeded", "StateMachineArn", "${BulkStateMachine}"],
              ["AWS/States", "ExecutionsFailed", "StateMachineArn", "${BulkStateMachine}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Throttled and failed invocations", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["AWS/Lambda", "Throttles", "FunctionName", "${AnalyzeFunction}"],
              ["AWS/Lambda", "Throttles", "FunctionName", "${BulkFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${AnalyzeFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${BulkFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Workers", "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
              ["AWS/Lambda", "ConcurrentExecutions", "FunctionName", "${AnalyzeFunction}"],
              ["AWS/Lambda", "ConcurrentExecutions", "FunctionName", "${BulkFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Milliseconds for an invocation (p99)", "region": "${AWS::Region}", "stat": "p99", "period": 60, "metrics": [
              ["AWS/Lambda", "Duration", "FunctionName", "${AnalyzeFunction}"],
              ["AWS/Lambda", "Duration", "FunctionName", "${BulkFunction}"]]}}]}

Outputs:
  BoardsBucket:
    Description: Upload board files here.
    Value: !Ref BoardsBucket
  ResultsBucket:
    Description: The result of key K appears here as K.strategy.jsonl.
    Value: !Ref ResultsBucket
  UploadQueueUrl:
    Description: The queue of uploads that wait for analysis.
    Value: !Ref UploadQueue
  UploadQueueArn:
    Description: Where another bucket's notifications go.
    Value: !GetAtt UploadQueue.Arn
  DeadLetterQueueUrl:
    Description: The queue of uploads that got no result.
    Value: !Ref DeadLetterQueue
  DeadLetterQueueArn:
    Description: The source to name in a redrive.
    Value: !GetAtt DeadLetterQueue.Arn
  AnalyzeFunction:
    Description: The name of the function that analyzes files and inline boards. Invoke its alias, live.
    Value: !Ref AnalyzeFunction
  BulkStateMachineArn:
    Description: The state machine that runs bulk jobs.
    Value: !Ref BulkStateMachine
  ApiUrl:
    Condition: HasHttpApi
    Description: The address of the HTTP routes. Requests must be signed.
    Value: !GetAtt HttpFunctionUrl.FunctionUrl
