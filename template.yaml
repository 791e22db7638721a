AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: pokeriq, a JSON API that tells poker players and clubs how good they are

# docs/operations.md is the guide to this stack. The tests in internal/app/lambdas
# read this file, and fail if a role lacks a permission or holds an unused one.

Parameters:
  SignUp:
    Description: Whether anyone may create an account. If closed, it takes the operator key.
    Type: String
    AllowedValues: [closed, open]
    Default: closed
  OperatorKeySha256:
    Description: The hash that "pokeriq admin operator-key" prints. Empty for no operator key.
    Type: String
    AllowedPattern: ([0-9a-fA-F]{64})?
    ConstraintDescription: must be 64 hex digits, or empty
    Default: ""
  OidcIssuer:
    Description: The OpenID Connect issuer that players sign in with. Empty for none.
    Type: String
    AllowedPattern: (https://[^/\s]\S*)?
    ConstraintDescription: must be an https URL, or empty
    Default: ""
  OidcClients:
    Description: The client ids, separated by commas, whose tokens from that issuer count.
    Type: String
    Default: ""
  Origins:
    Description: The origins, separated by commas, whose pages may call the API with a token, or *.
    Type: String
    AllowedPattern: \*|(https?://[^/?#,\s]+(, ?https?://[^/?#,\s]+)*)?
    ConstraintDescription: must be * or a list of origins such as https://app.example.com, with no path
    Default: ""
  WebhookNetworks:
    Description: The private networks, separated by commas, that webhooks may go to. Empty for public addresses only.
    Type: String
    AllowedPattern: ([0-9a-fA-F:.]+/[0-9]+(, ?[0-9a-fA-F:.]+/[0-9]+)*)?
    ConstraintDescription: must be a list of networks such as 10.1.0.0/16, or empty
    Default: ""
  DailyUploads:
    Description: The uploads that one account may send through the API in a day.
    Type: String
    AllowedPattern: "[1-9][0-9]{0,17}"
    ConstraintDescription: must be a whole number above zero
    Default: "20000"
  DailyBytes:
    Description: The bytes that one account may send through the API in a day.
    Type: String
    AllowedPattern: "[1-9][0-9]{0,17}"
    ConstraintDescription: must be a whole number above zero
    Default: "10737418240"
  RequestsPerSecond:
    Description: The steady rate of players' and organisers' requests above which the gateway answers 429.
    Type: Number
    MinValue: 1
    Default: 200
  PublicRequestsPerSecond:
    Description: The same for pages, the widget and public reads, which are counted apart. 0 for RequestsPerSecond.
    Type: Number
    MinValue: 0
    Default: 0
  RequestBurst:
    Description: The requests that the gateway lets through at once.
    Type: Number
    MinValue: 1
    Default: 500
  CloudFront:
    Description: Whether to add a CloudFront address that caches pages, the widget and public reads.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"
  ExistingTable:
    Description: A table to use in place of the stack's own, such as a restored one. Empty for none.
    Type: String
    AllowedPattern: ([\w.-]{3,255})?
    ConstraintDescription: must be a table's name, or empty
    Default: ""
  IngestConcurrency:
    Description: The most ingests at once, so that a large batch leaves Lambda capacity for the API. 0 for no limit.
    Type: Number
    MinValue: 0
    Default: 0
  LogRetentionDays:
    Description: How long logs are kept.
    Type: Number
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
    Default: 30
  AlarmEmail:
    Description: The address that is told of alarms. Empty to subscribe to the topic yourself.
    Type: String
    Default: ""

Rules:
  IssuerNeedsClients:
    RuleCondition: !Not [!Equals [!Ref OidcIssuer, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref OidcClients, ""]]
        AssertDescription: Set OidcClients together with OidcIssuer.
  ClientsNeedIssuer:
    RuleCondition: !Not [!Equals [!Ref OidcClients, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref OidcIssuer, ""]]
        AssertDescription: Set OidcIssuer together with OidcClients.

Conditions:
  HasPublicRate: !Not [!Equals [!Ref PublicRequestsPerSecond, 0]]
  HasCloudFront: !Equals [!Ref CloudFront, "true"]
  HasExistingTable: !Not [!Equals [!Ref ExistingTable, ""]]
  LimitsIngest: !Not [!Equals [!Ref IngestConcurrency, 0]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    CodeUri: .
    Handler: bootstrap
    Runtime: provided.al2023
    Architectures: [arm64]
    Timeout: 29 # the gateway waits 30 seconds
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
    Environment:
      Variables:
        POKERIQ_BUCKET: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
        POKERIQ_TABLE: !If [HasExistingTable, !Ref ExistingTable, !Ref Table]
        POKERIQ_SIGNUP: !Ref SignUp
        POKERIQ_OPERATOR_KEY_SHA256: !Ref OperatorKeySha256
        POKERIQ_OIDC_ISSUER: !Ref OidcIssuer
        POKERIQ_OIDC_CLIENTS: !Ref OidcClients
        POKERIQ_ORIGINS: !Ref Origins
        POKERIQ_WEBHOOK_NETWORKS: !Ref WebhookNetworks
        POKERIQ_DAILY_UPLOADS: !Ref DailyUploads
        POKERIQ_DAILY_BYTES: !Ref DailyBytes

Resources:
  # Storage. It outlives the stack, unless the stack's creation fails.

  # The bucket's events make it depend on IngestFunction. So the functions and
  # their roles spell out its name: a reference back would close a circle.
  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketName: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      OwnershipControls:
        Rules:
          - ObjectOwnership: BucketOwnerEnforced
      VersioningConfiguration:
        Status: Enabled
      NotificationConfiguration:
        EventBridgeConfiguration: {EventBridgeEnabled: true} # AWS Backup follows a bucket by these
      CorsConfiguration:
        CorsRules:
          # A presigned request is let in by its signature, wherever it comes from.
          - AllowedOrigins: ["*"]
            AllowedMethods: [POST, GET]
            AllowedHeaders: ["*"]
            ExposedHeaders: [Content-Disposition]
            MaxAge: 7200
      LifecycleConfiguration:
        # No version expires. An overwritten one in the inbox is an upload that
        # has yet to be read, and the functions delete each when they are done.
        Rules:
          - Id: leftovers
            Status: Enabled
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 3}
            ExpiredObjectDeleteMarker: true

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: OnlyOverTLS
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition:
              Bool: {aws:SecureTransport: "false"}

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
        - {AttributeName: rank, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      LocalSecondaryIndexes:
        - IndexName: by_rank
          KeySchema:
            - {AttributeName: pk, KeyType: HASH}
            - {AttributeName: rank, KeyType: RANGE}
          Projection: {ProjectionType: ALL}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  # The API. CORS is the handlers' job: the gateway's would overwrite their headers.
  # SAM makes a wildcard of {proxy+}, by that name only, in a function's permission.

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      StageName: $default # any other would become part of every path
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst
      # Visitors get throttles of their own, so that they cannot use up the one above.
      RouteSettings:
        GET /:
          ThrottlingRateLimit: !If [HasPublicRate, !Ref PublicRequestsPerSecond, !Ref RequestsPerSecond]
          ThrottlingBurstLimit: !Ref RequestBurst
        GET /{proxy+}:
          ThrottlingRateLimit: !If [HasPublicRate, !Ref PublicRequestsPerSecond, !Ref RequestsPerSecond]
          ThrottlingBurstLimit: !Ref RequestBurst
        HEAD /:
          ThrottlingRateLimit: !If [HasPublicRate, !Ref PublicRequestsPerSecond, !Ref RequestsPerSecond]
          ThrottlingBurstLimit: !Ref RequestBurst
        HEAD /{proxy+}:
          ThrottlingRateLimit: !If [HasPublicRate, !Ref PublicRequestsPerSecond, !Ref RequestsPerSecond]
          ThrottlingBurstLimit: !Ref RequestBurst
        POST /v1/formulas/{proxy+}:
          ThrottlingRateLimit: !If [HasPublicRate, !Ref PublicRequestsPerSecond, !Ref RequestsPerSecond]
          ThrottlingBurstLimit: !Ref RequestBurst
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        Format: >-
          {"request_id":"$context.requestId","time":"$context.requestTime","ip":"$context.identity.sourceIp",
          "method":"$context.httpMethod","route":"$context.routeKey","status":"$context.status","ms":"$context.responseLatency",
          "error":"$context.integrationErrorMessage"}

  ReadFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Answers the requests that change nothing
      MemorySize: 1024
      Role: !GetAtt ReadRole.Arn
      Events:
        GetRoot: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /}}
        HeadRoot: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: HEAD, Path: /}}
        Get: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/{proxy+}"}}
        Head: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/{proxy+}"}}
        Options: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: OPTIONS, Path: "/{proxy+}"}}
        # These are routes of their own only to stay out of the visitors' throttle.
        GetPlayer: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v1/players/{proxy+}"}}
        GetOwnClub: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v1/clubs/me"}}
        GetOfOwnClub: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v1/clubs/me/{proxy+}"}}
        GetClubUploads: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v1/clubs/{id}/uploads"}}
        GetClubUpload: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v1/clubs/{id}/uploads/{upload}"}}

  WriteFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Takes uploads, edits and deletions
      MemorySize: 1769 # one whole core
      Role: !GetAtt WriteRole.Arn
      Events:
        Post: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/{proxy+}"}}
        Put: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PUT, Path: "/{proxy+}"}}
        Patch: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PATCH, Path: "/{proxy+}"}}
        Delete: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/{proxy+}"}}
        PostFormulas: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v1/formulas/{proxy+}"}}

  # CloudFront keeps only what a reply's Cache-Control lets it share. That is never
  # one made for a token; and were it, only the same token would find it.

  CachePolicy:
    Type: AWS::CloudFront::CachePolicy
    Condition: HasCloudFront
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        MinTTL: 0 # any more would overrule "private" and "no-store"
        DefaultTTL: 0
        MaxTTL: 3600
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          HeadersConfig: {HeaderBehavior: whitelist, Headers: [Authorization]}
          QueryStringsConfig: {QueryStringBehavior: all}
          CookiesConfig: {CookieBehavior: none}

  Distribution:
    Type: AWS::CloudFront::Distribution
    Condition: HasCloudFront
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: !Ref AWS::StackName
        HttpVersion: http2and3
        Origins:
          - Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2], OriginReadTimeout: 35}
        DefaultCacheBehavior:
          TargetOriginId: api
          ViewerProtocolPolicy: redirect-to-https
          AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
          CachedMethods: [GET, HEAD]
          CachePolicyId: !Ref CachePolicy
          OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AWS's AllViewerExceptHostHeader
        # These would otherwise be kept for ten seconds, whatever they say.
        CustomErrorResponses:
          - {ErrorCode: 400, ErrorCachingMinTTL: 0}
          - {ErrorCode: 403, ErrorCachingMinTTL: 0}
          - {ErrorCode: 404, ErrorCachingMinTTL: 0}
          - {ErrorCode: 405, ErrorCachingMinTTL: 0}
          - {ErrorCode: 414, ErrorCachingMinTTL: 0}
          - {ErrorCode: 500, ErrorCachingMinTTL: 0}
          - {ErrorCode: 501, ErrorCachingMinTTL: 0}
          - {ErrorCode: 502, ErrorCachingMinTTL: 0}
          - {ErrorCode: 503, ErrorCachingMinTTL: 0}
          - {ErrorCode: 504, ErrorCachingMinTTL: 0}

  # Ingest.

  IngestFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Turns the inbox's objects into results, and sweeps up after faults
      MemorySize: 2048
      Timeout: 900
      EphemeralStorage: {Size: 2048} # an upload of 512 MiB, and a zip of that size inside it
      ReservedConcurrentExecutions: !If [LimitsIngest, !Ref IngestConcurrency, !Ref AWS::NoValue]
      Role: !GetAtt IngestRole.Arn
      EventInvokeConfig:
        DestinationConfig:
          OnFailure: {Type: SQS, Destination: !GetAtt FailureQueue.Arn}
      Events:
        Inbox:
          Type: S3
          Properties:
            Bucket: !Ref Bucket
            Events: s3:ObjectCreated:*
            Filter:
              S3Key:
                Rules:
                  - {Name: prefix, Value: inbox/}
        Sweep:
          Type: Schedule
          Properties: {Schedule: rate(5 minutes)}

  FailureQueue:
    Type: AWS::SQS::Queue
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      MessageRetentionPeriod: 1209600 # 14 days, the longest
      SqsManagedSseEnabled: true

  # Roles. Without s3:ListBucket, S3 answers 403 for a missing key and not 404.
  # A presigned request has the rights of the role that signed it.

  ReadRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}
      ManagedPolicyArns: [!Ref LogPolicy]
      Policies:
        - PolicyName: storage
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:Query]
                Resource:
                  - !If [HasExistingTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}", !GetAtt Table.Arn]
              - Effect: Allow
                Action: [dynamodb:Query]
                Resource:
                  - !If
                    - HasExistingTable
                    - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}/index/by_rank
                    - !Sub ${Table.Arn}/index/by_rank
              - Effect: Allow
                Action: [s3:ListBucket]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
              - Effect: Allow
                Action: [s3:GetObject]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/accounts/*

  WriteRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}
      ManagedPolicyArns: [!Ref LogPolicy]
      Policies:
        - PolicyName: storage
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem]
                Resource:
                  - !If [HasExistingTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}", !GetAtt Table.Arn]
              - Effect: Allow
                Action: [s3:ListBucket, s3:ListBucketVersions]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
              # A club's edits are committed within the request; a player's results never are.
              - Effect: Allow
                Action: [s3:GetObject]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/accounts/clubs/*/generations/*
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/accounts/clubs/*/uploads/* # for a preview
              - Effect: Allow
                Action: [s3:PutObject, s3:DeleteObject, s3:DeleteObjectVersion]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/inbox/*
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/accounts/clubs/*/generations/*

  IngestRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}
      ManagedPolicyArns: [!Ref LogPolicy]
      Policies:
        - PolicyName: storage
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem]
                Resource:
                  - !If [HasExistingTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}", !GetAtt Table.Arn]
              - Effect: Allow
                Action: [s3:ListBucket, s3:ListBucketVersions]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
              - Effect: Allow
                Action: [s3:GetObjectVersion, s3:DeleteObject, s3:DeleteObjectVersion]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/inbox/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:DeleteObject, s3:DeleteObjectVersion]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/accounts/*
              # The empty object by which a worker that is short of time starts the next.
              - Effect: Allow
                Action: [s3:PutObject]
                Resource:
                  - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/inbox/*/.wake/*
        - PolicyName: failures
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: [!GetAtt FailureQueue.Arn]

  LogPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [logs:CreateLogStream, logs:PutLogEvents]
            Resource: [!GetAtt FunctionLogs.Arn]

  # Logs, metrics and alarms.

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      LogGroupName: !Sub /pokeriq/${AWS::StackName}/functions
      RetentionInDays: !Ref LogRetentionDays

  AccessLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      LogGroupName: !Sub /pokeriq/${AWS::StackName}/access
      RetentionInDays: !Ref LogRetentionDays

  FaultsMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref FunctionLogs
      FilterPattern: '{ $.level = "ERROR" }'
      MetricTransformations:
        - {MetricNamespace: !Sub "pokeriq/${AWS::StackName}", MetricName: Faults, MetricValue: "1"}

  UploadedBytesMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref FunctionLogs
      FilterPattern: '{ $.msg = "upload read" }'
      MetricTransformations:
        - {MetricNamespace: !Sub "pokeriq/${AWS::StackName}", MetricName: UploadedBytes, MetricValue: $.bytes}

  AddedMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref FunctionLogs
      FilterPattern: '{ $.msg = "merged" }'
      MetricTransformations:
        - {MetricNamespace: !Sub "pokeriq/${AWS::StackName}", MetricName: Added, MetricValue: $.added}

  ThrottledMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref AccessLogs # the gateway's own metrics do not tell 429 from other refusals
      FilterPattern: '{ $.status = "429" }'
      MetricTransformations:
        - {MetricNamespace: !Sub "pokeriq/${AWS::StackName}", MetricName: Throttled, MetricValue: "1"}

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  FailureQueueAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An ingest failed three times. Mend the cause, run "pokeriq admin redrive", and purge the queue.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - {Name: QueueName, Value: !GetAtt FailureQueue.QueueName}
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: ignore # an idle queue stops reporting, even if it is not empty
      AlarmActions: [!Ref AlarmTopic]

  FaultsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A function logged a fault. Look for the level ERROR in the functions' log.
      Namespace: !Sub pokeriq/${AWS::StackName}
      MetricName: Faults
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  GatewayAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered 5xx. If no fault was logged, a function crashed or was throttled; the access log says which.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions:
        - {Name: ApiId, Value: !Ref Api}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ThrottledAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered 429. The access log's route says whose throttle is full, unless an account is over its quota.
      Namespace: !Sub pokeriq/${AWS::StackName}
      MetricName: Throttled
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 20
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

Outputs:
  Url:
    Description: The API's address
    Value: !GetAtt Api.ApiEndpoint
  PublicUrl:
    Condition: HasCloudFront
    Description: The same through CloudFront, for pages and clubs' websites
    Value: !Sub https://${Distribution.DomainName}
  Bucket:
    Description: For batch uploads, and for "pokeriq admin"
    Value: !Ref Bucket
  Table:
    Description: For "pokeriq admin"
    Value: !If [HasExistingTable, !Ref ExistingTable, !Ref Table]
  FailureQueue:
    Description: Holds the events that ingest gave up on
    Value: !Ref FailureQueue
  AlarmTopic:
    Description: Is told of every alarm
    Value: !Ref AlarmTopic
